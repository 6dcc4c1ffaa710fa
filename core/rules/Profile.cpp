#include "rules/Profile.h"

#include "base/Text.h"
#include "domains/Phrases.h"

namespace atlas {
namespace {

bool fitsWildcards(const QString& pattern, const QString& text)
{
    const QStringList parts = pattern.simplified().toCaseFolded().split(u'*');
    const QString folded = text.simplified().toCaseFolded();
    if (parts.size() == 1) {
        return folded == parts.first();
    }
    if (!folded.startsWith(parts.first())) {
        return false;
    }
    qsizetype next = parts.first().size();
    for (const QString& part : parts.sliced(1, parts.size() - 2)) {
        next = folded.indexOf(part, next);
        if (next < 0) {
            return false;
        }
        next += part.size();
    }
    return QStringView(folded).sliced(next).endsWith(parts.last());
}

/// Android writes "com.shop/.CartActivity" for com.shop.CartActivity.
QString activityClass(const QString& activity)
{
    return activity.contains(u"/.") ? QString(activity).remove(u'/') : activity.section(u'/', -1);
}

bool namesActivity(const QString& wanted, const QString& activity)
{
    const QString name = activityClass(wanted);
    return (u'.' + activityClass(activity)).endsWith(name.startsWith(u'.') ? name : u'.' + name);
}

} // namespace

bool matches(const Selector& selector, const Locator& widget, const Place& place)
{
    return selector != Selector() &&
           (selector.resourceId.isEmpty() || selector.resourceId == widget.resourceId ||
            selector.resourceId == idName(widget.resourceId)) &&
           (selector.key.isEmpty() || selector.key == widget.key) &&
           (selector.label.isEmpty() || fitsWildcards(selector.label, widget.label)) &&
           (selector.activity.isEmpty() || namesActivity(selector.activity, place.activity)) &&
           (selector.screen.isEmpty() || fitsWildcards(selector.screen, place.screen));
}

QString describe(const Selector& selector)
{
    QStringList parts;
    const auto mention = [&](const QString& wording, const QString& value) {
        if (!value.isEmpty()) {
            parts << wording.arg(value);
        }
    };
    mention(tr("label \"%1\""), selector.label);
    mention(tr("id %1"), selector.resourceId);
    mention(tr("key %1"), selector.key);
    mention(tr("screen \"%1\""), selector.screen);
    mention(tr("activity %1"), selector.activity);
    return parts.join(", ");
}

QStringList secretNames(const Profile& profile)
{
    QStringList names;
    for (const LoginStep& step : profile.login) {
        names << step.entry.secret;
    }
    for (const Pin& pin : profile.pins) {
        names << pin.entry.secret;
    }
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

} // namespace atlas
