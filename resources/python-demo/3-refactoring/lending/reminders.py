"""Reminders for a reader's overdue loans."""


def overdue(loans, today):
    for loan in loans:
        if loan.days_late(today) > 0:
            yield loan


def total_owed(loans, today):
    return sum(loan.fine(today) for loan in overdue(loans, today))


def reminder(loans, today):
    titles = sorted({loan.title for loan in overdue(loans, today)})
    if not titles:
        return None
    return f"Please return {', '.join(titles)}."
