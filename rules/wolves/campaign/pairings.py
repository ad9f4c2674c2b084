"""Who meets whom in a round ("Ending the Campaign")."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rules.core.dice import Dice
from rules.wolves.campaign.state import Campaign

Pairs = tuple[tuple[int, int], ...]


def _matchings(crews: Sequence[int]) -> Iterator[Pairs]:
    if not crews:
        yield ()
    for n in range(1, len(crews)):
        if crews[n] != crews[0]:
            yield from (((crews[0], crews[n]), *rest) for rest in _matchings([*crews[1:n], *crews[n + 1 :]]))


def pair_off(campaign: Campaign, dice: Dice) -> Pairs:
    """Every crew with games left, against those that it has met least. With none left there are no pairs.

    Of an odd number, the one that has played least plays twice, so the extra game goes round. Only if the crews and
    the games are both odd in number does one crew end with a game more than the rest.
    """
    crews = dice.shuffled(range(len(campaign.crews)))
    due = [crew for crew in crews if campaign.games_left(crew)]
    if len(due) % 2:
        due.append(max(due if len(due) > 1 else (crew for crew in crews if crew not in due), key=campaign.games_left))
    met = Counter(frozenset(fixture.crews) for fixture in campaign.fixtures)
    return min(_matchings(due), key=lambda pairs: sum(2 ** met[frozenset(pair)] for pair in pairs))
