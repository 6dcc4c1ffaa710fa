#include "base/Language.h"

#include "base/Names.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QTranslator>

#include <atomic>
#include <tuple>
#include <utility>

namespace atlas {
namespace {

std::atomic<Language> usedLanguage = Language::English;
thread_local bool keepsToEnglish = false;

/// Our catalogues hold every string in one context, "atlas", whichever class or namespace asks for it. lupdate's guess
/// at a context is wrong wherever the free `tr` is called, and this way no guess is needed.
class Catalogues final : public QTranslator {
public:
    Catalogues(Language language, QObject* parent) : QTranslator(parent)
    {
        // Only Qt's can be missing, and then its few strings stay English.
        std::ignore = m_qt.load("qtbase_" + nameOf(language), QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        std::ignore = m_ours.load(":/translations/" + nameOf(language));
        std::ignore = m_englishPlurals.load(":/translations/" + nameOf(Language::English));
    }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* disambiguation, int count) const override
    {
        QString text;
        if (isTranslating()) {
            text = m_qt.translate(context, source, disambiguation, count);
            text = text.isNull() ? m_ours.translate("atlas", source, disambiguation, count) : text;
        }
        return text.isNull() && count >= 0 ? m_englishPlurals.translate("atlas", source, disambiguation, count) : text;
    }

private:
    QTranslator m_qt;
    QTranslator m_ours;
    QTranslator m_englishPlurals;
};

} // namespace

Language systemLanguage()
{
    for (const QString& name : QLocale::system().uiLanguages()) {
        const QLocale wanted(name);
        for (const QString& code : allNames<Language>()) {
            if (const QLocale ours(code); ours.language() == wanted.language() && ours.script() == wanted.script()) {
                return *fromName<Language>(code);
            }
        }
    }
    return Language::English;
}

void useLanguage(Language language)
{
    static QPointer<QTranslator> installed;
    delete installed;
    usedLanguage = language;
    installed = new Catalogues(language, qApp);
    QCoreApplication::installTranslator(installed);
}

bool isTranslating()
{
    return !keepsToEnglish && usedLanguage != Language::English;
}

EnglishScope::EnglishScope(bool wanted) : m_outer(std::exchange(keepsToEnglish, keepsToEnglish || wanted)) {}

EnglishScope::~EnglishScope()
{
    keepsToEnglish = m_outer;
}

} // namespace atlas
