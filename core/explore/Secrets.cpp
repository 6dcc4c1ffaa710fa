#include "explore/Secrets.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QRegularExpression>

#include <algorithm>

namespace atlas {
namespace {

constexpr QChar bullet = u'•';

/// Shorter ones occur in ordinary text, and are replaced only where they are the whole of it.
constexpr qsizetype shortestEmbedded = 4;

/// Test accounts use words that are also all over an app's own labels, where they give nothing away.
bool isStockWord(const QString& value)
{
    static const QStringList words{"admin", "demo", "guest", "login", "pass", "password", "test", "user", "username"};
    return words.contains(value, Qt::CaseInsensitive);
}

/// A word is not looked for inside longer ones: "mark" must leave "Bookmarks" alone.
QRegularExpression patternOf(const QString& value)
{
    static const QRegularExpression word(R"(\A[A-Za-z]+\z)");
    const QString pattern = word.match(value).hasMatch() ? "(?<![a-z])%1(?![a-z])" : "%1";
    return QRegularExpression(pattern.arg(QRegularExpression::escape(value)),
                              QRegularExpression::CaseInsensitiveOption);
}

bool isSubsequence(const QString& part, const QString& whole)
{
    qsizetype matched = 0;
    for (const QChar character : whole) {
        matched += matched < part.size() && part[matched] == character ? 1 : 0;
    }
    return matched == part.size();
}

} // namespace

QString withoutFormatting(const QString& text)
{
    QString bare;
    for (const QChar character : text) {
        if (character.isLetterOrNumber()) {
            bare += character.toLower();
        }
    }
    return bare;
}

void Secrets::add(const QString& name, const QString& value)
{
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_secrets, [&](const auto& secret) { return secret.first == name; });
    m_secrets.emplace_back(name, value);
    std::ranges::stable_sort(m_secrets, std::greater(), [](const auto& secret) { return secret.second.size(); });
}

bool Secrets::has(const QString& name) const
{
    return !value(name).isEmpty();
}

QString Secrets::value(const QString& name) const
{
    const std::scoped_lock lock(m_mutex);
    const auto found = std::ranges::find(m_secrets, name, &std::pair<QString, QString>::first);
    return found == m_secrets.end() ? QString() : found->second;
}

QString Secrets::marker(const QString& name)
{
    return "${" + name + '}';
}

QString Secrets::redacted(QString text) const
{
    for (const auto& [name, value] : m_secrets) {
        if (text.isEmpty() || value.isEmpty() || isStockWord(value)) {
            continue;
        }
        const QString bare = withoutFormatting(value);
        if (text == value || (bare.size() >= shortestEmbedded && withoutFormatting(text) == bare)) {
            return marker(name);
        }
        if (value.size() >= shortestEmbedded && text.contains(value, Qt::CaseInsensitive)) {
            text.replace(patternOf(value), marker(name));
        }
    }
    return text;
}

void Secrets::redactField(Node& field) const
{
    if (const auto whole = std::ranges::find(m_secrets, field.text, &std::pair<QString, QString>::second);
        whole != m_secrets.end() && !field.text.isEmpty()) {
        field.text = marker(whole->first);
        return;
    }
    // The character just typed shows for a moment, and a field may have cut a secret short or dropped keys.
    const bool showsPart =
        field.text.size() >= shortestEmbedded && std::ranges::any_of(m_secrets, [&](const auto& secret) {
            return field.text.size() * 2 >= secret.second.size() && isSubsequence(field.text, secret.second);
        });
    if (showsPart || (field.password && field.text.contains(bullet))) {
        field.text.fill(bullet);
    }
}

void Secrets::redact(Observation& observation) const
{
    const std::scoped_lock lock(m_mutex);
    if (m_secrets.empty()) {
        return;
    }
    for (Node& node : observation.tree.nodes) {
        for (QString* text : {&node.text, &node.description, &node.hint, &node.error}) {
            *text = redacted(*text);
        }
        if (isTextField(node)) {
            redactField(node);
        }
    }
    observation.toast = redacted(observation.toast);
    for (Crash& crash : observation.crashes) {
        for (QString* text : {&crash.message, &crash.stack, &crash.rootCause}) {
            *text = redacted(*text);
        }
    }
}

QString Secrets::redact(const QString& text) const
{
    const std::scoped_lock lock(m_mutex);
    return redacted(text);
}

QByteArray Secrets::mask(const QByteArray& png, const Tree& tree, std::optional<QRect> read) const
{
    const std::scoped_lock lock(m_mutex);
    if (m_secrets.empty() || png.isEmpty()) {
        return png;
    }
    QRegion hidden;
    for (const Node& node : tree.nodes) {
        const auto shown = [&](const auto& secret) {
            const QString mark = marker(secret.first);
            return std::ranges::any_of(std::array{&node.text, &node.description, &node.hint, &node.error},
                                       [&](const QString* text) { return text->contains(mark); });
        };
        if (node.text.startsWith(QString(2, bullet)) || std::ranges::any_of(m_secrets, shown)) {
            hidden += node.bounds;
        }
    }
    if (hidden.isEmpty() && !read) {
        return png;
    }
    QImage image = QImage::fromData(png).convertToFormat(QImage::Format_RGB32);
    if (image.isNull()) {
        return {};
    }
    hidden += QRegion(image.rect()) - read.value_or(image.rect());
    QPainter painter(&image);
    for (const QRect& bounds : hidden) {
        painter.fillRect(bounds, Qt::darkGray);
    }
    painter.end();
    QBuffer masked;
    image.save(&masked, "PNG");
    return masked.data();
}

} // namespace atlas
