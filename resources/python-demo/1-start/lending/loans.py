"""What a library lends, and what it charges for a late return."""

from dataclasses import dataclass

GRACE_DAYS = 2
CENTS_A_DAY = 25


@dataclass
class Loan:
    title: str
    due: int
    price: int

    def days_late(self, today):
        return max(0, today - self.due)

    def fine(self, today):
        charged = max(0, self.days_late(today) - GRACE_DAYS)
        return charged * CENTS_A_DAY
