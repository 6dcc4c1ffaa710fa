#include "apk/Prober.h"

#include "apk/dex/Rewriter.h"
#include "base/Failure.h"
#include "base/Files.h"
#include "base/Text.h"

#include <QRegularExpression>
#include <QtEndian>

#include <algorithm>

namespace atlas {
namespace {

/// What reading one dex file's methods may take, as a multiple of its size. Real files need less than 5.
constexpr qsizetype mostReadingPerByte = 100;

QString textOf(std::string_view bytes)
{
    return QString::fromUtf8(bytes.data(), static_cast<qsizetype>(bytes.size()));
}

QString classNameOf(std::string_view descriptor)
{
    return textOf(descriptor).mid(1, descriptor.size() - 2).remove(';').replace('/', '.');
}

QByteArray asByteArray(const dex::Bytes& bytes)
{
    return QByteArrayView(bytes).toByteArray();
}

/// Describes methods, within a bound on the work: names and bodies can be shared, so a small file can hold many.
class MethodReader {
public:
    MethodReader(const dex::DexFile& file, const QStringList& keywords)
        : m_file(file), m_keywords(keywords), m_allowance(mostReadingPerByte * qsizetype(file.bytes.size()))
    {
    }

    AppMethod owner(const dex::ClassDef& definition)
    {
        const bool hasSource = definition.sourceFile != dex::noIndex;
        return {.className = classNameOf(counted(m_file.typeName(definition.type))),
                .sourceFile = hasSource ? textOf(counted(m_file.string(definition.sourceFile))) : QString()};
    }

    AppMethod read(const dex::MethodDef& definition, AppMethod method)
    {
        const dex::CodeItem code = m_file.code(definition.code);
        spend(method.className.size() + method.sourceFile.size() + code.instructions.size());
        method.name = textOf(counted(m_file.string(m_file.method(definition.method).name)));
        method.descriptor = textOf(counted(m_file.descriptorOf(definition.method)));
        method.line = static_cast<int>(m_file.firstLineOf(code));
        if (!m_keywords.isEmpty()) {
            method.keywords = keywordsIn(code);
        }
        return method;
    }

private:
    QStringList keywordsIn(const dex::CodeItem& code)
    {
        std::string names;
        for (const std::string_view name : m_file.namesUsedBy(code)) {
            names.append(counted(name)) += '\0';
        }
        const QString text = textOf(names).replace('/', '.');
        QStringList found = m_keywords;
        found.removeIf([&](QString keyword) { return !text.contains(keyword.replace('/', '.')); });
        return found;
    }

    void spend(qsizetype amount)
    {
        m_allowance -= amount;
        m_file.readerAt(0).require(m_allowance >= 0);
    }

    std::string_view counted(std::string_view text)
    {
        spend(text.size());
        return text;
    }

    const dex::DexFile& m_file;
    const QStringList& m_keywords;
    qsizetype m_allowance;
};

} // namespace

QStringList ownPackages(const AppManifest& manifest)
{
    static const QRegularExpression framework(R"(^(androidx?|io\.flutter|com\.unity3d|org\.qtproject)\.)");
    QStringList packages{manifest.package};
    if (manifest.launcher.isEmpty() || manifest.launcher.contains(framework)) {
        return packages;
    }
    // An app's id often differs from its code's package: com.shop.debug with com.shop.ui.Home, or a new brand.
    const QStringList id = manifest.package.split('.');
    const QStringList code = manifest.launcher.section('.', 0, -2).split('.');
    const qsizetype shared = std::ranges::mismatch(id, code).in1 - id.begin();
    const QString root = code.mid(0, shared >= 2 ? shared : 3).join('.');
    return shared >= 2 ? QStringList{root} : packages << root;
}

Prober::Prober(const QStringList& packages, QStringList keywords) : m_keywords(std::move(keywords))
{
    for (const QString& package : packages) {
        m_prefixes << (package == u"*" ? QString() : package + '.');
    }
}

bool Prober::wants(const QString& className) const
{
    static const QRegularExpression generated(R"(\.(R(\$\w+)?|BuildConfig)$)");
    return std::ranges::any_of(m_prefixes, [&](const QString& prefix) { return className.startsWith(prefix); }) &&
           !className.contains(generated);
}

QByteArrayList Prober::probe(const QByteArray& dexFile)
{
    const dex::DexFile file({reinterpret_cast<const std::uint8_t*>(dexFile.constData()), std::size_t(dexFile.size())});
    MethodReader reader(file, m_keywords);
    std::vector<AppMethod> methods;
    dex::ProbeNumbers numbers;
    for (const dex::ClassDef& definition : file.classes) {
        const AppMethod owner = reader.owner(definition);
        if (!wants(owner.className)) {
            continue;
        }
        for (const dex::MethodDef& method : definition.methods) {
            if (method.code != 0 &&
                numbers.emplace(method.method, m_inventory.methods.size() + methods.size()).second) {
                methods.push_back(reader.read(method, owner));
            }
        }
    }
    QByteArrayList probed;
    if (!methods.empty()) {
        std::ranges::transform(dex::withProbes(file, numbers), std::back_inserter(probed), asByteArray);
    }
    if (probed.isEmpty()) {
        m_inventory.unwatchedMethods += static_cast<int>(methods.size());
    } else {
        std::ranges::move(methods, std::back_inserter(m_inventory.methods));
    }
    return probed;
}

QByteArray Prober::runtime() const
{
    const QByteArray model = readFile(":/apk/probe.dex");
    dex::Bytes bytes(model.begin(), model.end());
    // These are the two constants that runtime/Probe.smali leaves open.
    qToLittleEndian<quint32>(m_inventory.methods.size(), &bytes.at(model.indexOf("\1zzz")));
    qToLittleEndian<quint32>(m_inventory.build(), &bytes.at(model.indexOf("\2zzz")));
    dex::seal(bytes);
    return asByteArray(bytes);
}

} // namespace atlas
