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
        return max(0, today - self.due - GRACE_DAYS)

    def fine(self, today):
        return min(self.days_late(today) * CENTS_A_DAY, self.price)
