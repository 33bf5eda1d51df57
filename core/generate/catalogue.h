#pragma once

#include "core/generate/terms.h"

#include <QHash>
#include <QSet>

namespace invar::generate {

/// The types and operations that both sides have, and the ways to come by a value of each type.
class Catalogue {
public:
    using Operations = QList<const Operation*>;

    struct Ways {
        /// Subtypes whose values are written out.
        QList<const Type*> written;
        Operations calls;
        QList<Term> constants;

        bool isEmpty() const { return written.isEmpty() && calls.isEmpty() && constants.isEmpty(); }
    };

    Catalogue(const Surface& before, Surface after);
    Q_DISABLE_COPY_MOVE(Catalogue)
    ~Catalogue() = default;

    const Surface& surface() const { return m_surface; }
    /// An empty one if the name is not known.
    const Type& type(const QString& name) const;
    const Operation* operation(const QString& id) const { return m_operations.value(id); }
    bool isA(const QString& name, const QString& supertype) const;
    /// Every object is of it, as of Object, or objects of many unrelated types, as of Comparable.
    bool isVague(const QString& name) const;

    const Ways& waysTo(const QString& name);
    const Operations& methodsOf(const QString& name);
    /// How deep the calls go that its simplest inputs need. Large if one of them cannot be had.
    int effortOf(const Operation& operation) const {
        return m_efforts.value(&operation, impossible);
    }

    static constexpr int impossible = 9;

private:
    void findEfforts();

    Surface m_surface;
    QHash<QString, const Type*> m_types;
    QHash<QString, const Operation*> m_operations;
    QHash<const Operation*, int> m_efforts;
    std::map<QString, Ways> m_ways;
    std::map<QString, Operations> m_methods;
};

} // namespace invar::generate
