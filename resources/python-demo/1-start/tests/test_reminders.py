import unittest

from lending.loans import Loan
from lending.reminders import reminder, total_owed

LOANS = [Loan("Maps", 10, 900), Loan("Birds", 14, 1500), Loan("Bread", 30, 1200)]


class ReminderTest(unittest.TestCase):
    def test_names_the_overdue_titles(self):
        self.assertEqual(reminder(LOANS, 20), "Please return Birds, Maps.")

    def test_is_silent_in_time(self):
        self.assertIsNone(reminder(LOANS, 5))

    def test_what_is_owed_never_falls(self):
        for today in range(5, 40):
            self.assertLessEqual(total_owed(LOANS, today), total_owed(LOANS, today + 1))
