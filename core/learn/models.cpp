#include "core/learn/models.h"

#include "core/run/files.h"

// Resources of a static library are linked only if named, and only outside any namespace.
static void linkModels() {
    Q_INIT_RESOURCE(models);
}

namespace invar::learn {

QByteArray shippedModel(const QString& name) {
    linkModels();
    return run::readFile(":/models/" + name);
}

} // namespace invar::learn
