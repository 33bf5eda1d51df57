"""Reminders for a reader's overdue loans."""


def overdue(loans, today):
    for loan in loans:
        if loan.days_late(today) > 0:
            yield loan


def total_owed(loans, today):
    total = 0
    for loan in overdue(loans, today):
        total += loan.fine(today)
    return total


def reminder(loans, today):
    titles = sorted({loan.title for loan in overdue(loans, today)})
    if not titles:
        return None
    return f"Please return {', '.join(titles)}."
