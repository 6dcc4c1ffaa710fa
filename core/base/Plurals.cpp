#include "base/Plurals.h"

#include <QCoreApplication>
#include <QTranslator>

namespace atlas {
namespace {

class EnglishPlurals final : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }

    QString translate(const char* /*context*/, const char* source, const char* /*disambiguation*/,
                      int count) const override
    {
        if (count < 0) {
            return {};
        }
        return QString(source).replace("(s)", count == 1 ? "" : "s").replace("(es)", count == 1 ? "" : "es");
    }
};

} // namespace

void installEnglishPlurals()
{
    [[maybe_unused]] static const bool installed = QCoreApplication::installTranslator(new EnglishPlurals(qApp));
}

} // namespace atlas
