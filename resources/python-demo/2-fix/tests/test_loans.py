import unittest

from lending.loans import Loan


class FineTest(unittest.TestCase):
    def test_nothing_is_charged_in_time(self):
        for today in range(1, 11):
            self.assertEqual(Loan("Maps", due=10, price=900).fine(today), 0)

    def test_the_fine_grows(self):
        loan = Loan("Maps", due=10, price=900)
        for today in range(13, 30):
            self.assertGreater(loan.fine(today), loan.fine(today - 1))

    def test_the_fine_stops_at_the_price(self):
        self.assertEqual(Loan("Maps", due=10, price=900).fine(200), 900)
