"""The probe of each rule system. A line here brings a new one under the random-play suite."""

from tests.rules.knights import probe as knights
from tests.rules.wolves import probe as wolves

PROBES = {"wolves": wolves.PROBE, "knights": knights.PROBE}
