#include "window/Application.h"

#include <QApplication>
#include <QIcon>
#include <QSettings>
#include <QTranslator>

namespace atlas {
namespace {

/// Turns the source texts' "%n screen(s)" into "1 screen" and "2 screens".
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

void prepareApplication()
{
    [[maybe_unused]] static const bool installed = QApplication::installTranslator(new EnglishPlurals(qApp));
    QApplication::setOrganizationName("droidatlas");
    QApplication::setWindowIcon(QIcon(":/ui/droidatlas.svg"));
    applyTheme(rememberedTheme());
}

Theme rememberedTheme()
{
    return fromName<Theme>(QSettings().value("window/theme").toString()).value_or(Theme::System);
}

void chooseTheme(Theme theme)
{
    QSettings().setValue("window/theme", nameOf(theme));
    applyTheme(theme);
}

} // namespace atlas
