"""The probe of each rule system. A line here brings a new one under the random-play suite."""

from tests.rules.fulton.ground import probe as fulton
from tests.rules.fulton.space import probe as space
from tests.rules.knights import probe as knights
from tests.rules.striker import probe as striker
from tests.rules.wolves import probe as wolves

PROBES = {
    "wolves": wolves.PROBE,
    "knights": knights.PROBE,
    "striker": striker.PROBE,
    "fulton": fulton.PROBE,
    "fulton-space": space.PROBE,
}
