#include "tests/support/advisory_projects.h"

#include "tests/support/python.h"

namespace invar::testing {
namespace {

const Files rowsFile{{"src/main/java/app/Rows.java", R"(package app;
public interface Rows<T> {
    /** @throws IllegalArgumentException if there is no such seat */
    int row(T seat);
    /** @throws IllegalStateException if the hall is closed */
    int column(T seat);
})"}};

const QString hall = R"(package app;
public class Hall implements Rows<Integer> {
    public static class NoSeat extends IllegalArgumentException {}
    private int sold;
    public %1 void sell() { sold++; }
    public %1 int sold() { return sold; }
    public int row(Integer seat) { %2 return seat / 20; }
    public int column(Integer seat) { %2 return seat % 20; }
    /** Gives the price.
        %3 */
    public int price(int seat) { if (seat < 0) throw new NoSeat(); return 5; }
    /** Runs it. */
    public void run(Runnable task) { %4 task.run(); }
    /** Gives the text without its marks. */
    public static String bare(String text, String mark) {
        if (text == null || mark == null || mark.isEmpty() || !text.startsWith(mark)) return text;
        return %5;
    }
    public static String greet(String name) { return %6; }
    public static String leave(String name) { return %7; }
    public static String thank(String name) { return name == null ? name.trim() : "Thanks"; }
})";

Files hallWith(const QStringList& parts) {
    QString text = hall;
    for (qsizetype index = 0; index < parts.size(); ++index) {
        text.replace('%' + QString::number(index + 1), parts[index]);
    }
    return {{"src/main/java/app/Hall.java", text}};
}

const QString hallTest = R"(@Test public void all() {
    Hall hall = new Hall();
    try { hall.row(-1); } catch (RuntimeException expected) {}
    try { hall.column(-1); } catch (RuntimeException expected) {}
    try { hall.price(-1); } catch (RuntimeException expected) {}
    try { hall.run(() -> { throw new IllegalStateException(); }); } catch (RuntimeException expected) {}
})";

} // namespace

void commitHall(const Project& project) {
    const QString fault = "name == null ? name.trim() : name";
    project.commit(
        plainProject() + rowsFile + junit4("HallTest", hallTest)
        + hallWith({"synchronized", "", "@throws NoSeat if negative", "", "text", "name", fault}));
    project.commit(
        hallWith({"", "if (seat < 0) throw new NoSeat();", "", "sold();",
                  "text.substring(mark.length(), text.length() - mark.length())", fault, "name"}));
}

void commitShop(const Project& project) {
    project.commit(pythonProject() + module("ruff.toml", "lint.select = ['F']")
                   + module("shop.py", "import os\n\ndef old():\n    unused = 1"));
    project.commit(module("shop.py", R"(
            import sys

            class Closed(LookupError):
                pass

            def old():
                unused = 1

            class Base:
                def find(self, key):
                    """Finds it.

                    Raises:
                        LookupError: At night.
                    """

            class Shop(Base):
                def find(self, key):
                    raise Closed(key)

                def pay(self, amount):
                    """:raises KeyError: if unknown"""
                    raise ValueError(amount)

            def share(count: int) -> float:
                """Gives each one's part."""
                return 1 / count)")
                   + module("test_shop.py", R"(
            import pytest
            from shop import Shop

            def test_all():
                pytest.raises(LookupError, Shop().find, 1)
                pytest.raises(ValueError, Shop().pay, 1))"));
}

void commitAnalysers(const Project& project) {
    project.write(pythonProject("python", R"([analysers.lines]
            command = 'sh lines.sh; exit 1'
            [analysers.ruff]
            command = """echo '{"runs": []}' > r.sarif; rm shop.py"""
            sarif = 'r.sarif')")
                  + module("lines.sh", R"(
            printf '{"runs": [{"results": [{"ruleId": "L", "message": {"text": "<b>%s"}}]}]}' "`cat extra.py`")"));
    project.commit(module("extra.py", "import sys"));
    project.commit(module("extra.py", "import re"));
}

} // namespace invar::testing
