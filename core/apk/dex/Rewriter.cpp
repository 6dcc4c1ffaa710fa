#include "apk/dex/Rewriter.h"

#include "apk/dex/CodeWriter.h"
#include "apk/dex/Values.h"

#include <algorithm>
#include <optional>

namespace atlas::dex {
namespace {

/// Methods may share one body, and each gets a copy. Real files grow by about a tenth.
constexpr std::size_t mostGrowth = 16;

/// Writes the data sections, each after those that it points into, and then the tables in the room left before them.
class Rewriter {
public:
    Rewriter(const DexFile& file, const Tables& tables, const ProbeNumbers& numbers)
        : m_file(file), m_tables(tables), m_numbers(numbers)
    {
    }

    std::optional<Bytes> write()
    {
        reserveTables();
        const Offset dataStart = m_out.at();
        writeStrings();
        copyTypeLists();
        copySection(Item::EncodedArray, [&](Reader& in) { copyArray(in, m_tables, m_out); });
        copyAnnotations();
        copyDirectories();
        writeMethods();
        writeClassData();
        const Offset map = writeMap();

        Writer front;
        writeHeader(front, map, dataStart);
        writeIds(front);
        writeClassDefs(front);
        writeDynamicCalls(front);
        if (!m_out.fits() || !front.fits()) {
            return std::nullopt;
        }
        std::ranges::copy(front.bytes(), m_out.bytes().begin());
        seal(m_out.bytes());
        return std::move(m_out.bytes());
    }

private:
    struct Body {
        const MethodDef* method;
        Prefix prefix;
        Offset debugInfo = 0;
    };

    static bool isAligned(Item item)
    {
        return item < Item::ClassData || item == Item::Code || item == Item::AnnotationsDirectory;
    }

    /// Returns the place of the item that is about to be written.
    Offset begin(Item item)
    {
        if (m_out.at() > mostGrowth * m_file.bytes.size()) {
            damagedAt(m_file.section(item).offset);
        }
        if (isAligned(item)) {
            m_out.align();
        }
        if (m_sections.back().item != item) {
            m_sections.push_back({item, 0, m_out.at()});
        }
        ++m_sections.back().count;
        return m_out.at();
    }

    Offset placeOf(Offset old) const
    {
        const auto found = m_places.find(old);
        if (found == m_places.end()) {
            damagedAt(old);
        }
        return found->second;
    }

    void reserveTables()
    {
        const auto reserve = [&](Item item, std::size_t count, std::size_t size) {
            m_file.readerAt(0).require(count <= m_file.bytes.size());
            if (count > 0) {
                m_sections.push_back({item, static_cast<std::uint32_t>(count), m_out.at()});
                m_out.skip(count * size);
            }
        };
        reserve(Item::Header, 1, headerSize);
        reserve(Item::StringId, m_tables.strings.size(), 4);
        reserve(Item::TypeId, m_tables.types.size(), 4);
        reserve(Item::ProtoId, m_tables.protos.size(), 12);
        reserve(Item::FieldId, m_tables.fields.size(), 8);
        reserve(Item::MethodId, m_tables.methods.size(), 8);
        reserve(Item::ClassDef, m_file.classes.size(), 32);
        reserve(Item::CallSiteId, m_file.section(Item::CallSiteId).count, 4);
        reserve(Item::MethodHandle, m_file.section(Item::MethodHandle).count, 8);
    }

    void writeStrings()
    {
        for (const StringData& string : m_tables.strings) {
            m_stringPlaces.push_back(begin(Item::StringData));
            m_out.uleb(string.utf16Length);
            m_out.put({reinterpret_cast<const std::uint8_t*>(string.text.data()), string.text.size()});
            m_out.u8(0);
        }
    }

    template <typename Copy>
    void copySection(Item item, const Copy& copy)
    {
        const Section section = m_file.section(item);
        Reader in = m_file.readerAt(section.offset);
        for (std::uint32_t left = section.count; left > 0; --left) {
            if (isAligned(item)) {
                in.align();
            }
            m_places[in.at()] = begin(item);
            copy(in);
        }
    }

    std::uint32_t copyCount(Reader& in)
    {
        const std::uint32_t count = in.u32();
        m_out.u32(count);
        return count;
    }

    void copyTypeLists()
    {
        copySection(Item::TypeList, [&](Reader& in) {
            for (std::uint32_t left = copyCount(in); left > 0; --left) {
                m_out.u16(m_tables.type(in.u16()));
            }
        });
        if (m_tables.protos.size() > m_file.protos.size()) {
            m_places[Tables::newParameterList] = begin(Item::TypeList);
            m_out.u32(1);
            m_out.u16(m_tables.intType);
        }
    }

    void copyAnnotations()
    {
        const auto copyPlaces = [&](Reader& in) {
            for (std::uint32_t left = copyCount(in); left > 0; --left) {
                m_out.u32(placeOf(in.u32()));
            }
        };
        copySection(Item::Annotation, [&](Reader& in) {
            m_out.u8(in.u8());
            copyAnnotation(in, m_tables, m_out);
        });
        copySection(Item::AnnotationSet, copyPlaces);
        copySection(Item::AnnotationSetRefList, copyPlaces);
    }

    /// Only those of the file's classes, since another class's would name its methods.
    void copyDirectories()
    {
        for (const ClassDef& definition : m_file.classes) {
            if (m_places.contains(definition.annotations)) {
                continue;
            }
            m_places[definition.annotations] = begin(Item::AnnotationsDirectory);
            Reader in = m_file.readerAt(definition.annotations);
            m_out.u32(placeOf(in.u32()));
            const std::uint64_t fields = copyCount(in);
            const std::uint64_t methods = copyCount(in);
            const std::uint64_t parameters = copyCount(in);
            for (std::uint64_t entry = 0; entry < fields + methods + parameters; ++entry) {
                m_out.u32(m_tables.moved(entry < fields ? Item::FieldId : Item::MethodId, in.u32()));
                m_out.u32(placeOf(in.u32()));
            }
        }
    }

    void writeMethods()
    {
        std::vector<Body> bodies;
        for (const ClassDef& definition : m_file.classes) {
            for (const MethodDef& method : definition.methods) {
                if (method.code != 0) {
                    bodies.push_back(beginBody(method));
                }
            }
        }
        std::unordered_map<Offset, Offset> unprobed;
        for (const Body& body : bodies) {
            Offset own = 0;
            Offset& place = body.prefix.units() == 0 ? unprobed[body.method->code] : own;
            if (place == 0) {
                place = begin(Item::Code);
                writeCode(m_file, m_tables, m_file.code(body.method->code), body.prefix, body.debugInfo, m_out);
            }
            m_codePlaces[body.method] = place;
        }
    }

    /// Writes the method's debug information, unless another with a prefix as long shares it.
    Body beginBody(const MethodDef& method)
    {
        const auto number = m_numbers.find(method.method);
        Body body{&method, number == m_numbers.end() ? Prefix() : probeFor(m_file, m_tables, method, number->second)};
        if (const Offset old = m_file.code(method.code).debugInfo; old != 0) {
            Offset& place = m_debugPlaces[std::uint64_t{old} << 32U | body.prefix.units()];
            if (place == 0) {
                place = begin(Item::DebugInfo);
                writeDebugInfo(m_file.readerAt(old), m_tables, body.prefix.units(), m_out);
            }
            body.debugInfo = place;
        }
        return body;
    }

    void writeClassData()
    {
        for (const ClassDef& definition : m_file.classes) {
            if (definition.data == 0) {
                continue;
            }
            m_places[definition.data] = begin(Item::ClassData);
            m_out.uleb(definition.staticFieldCount);
            m_out.uleb(definition.instanceFieldCount);
            m_out.uleb(definition.directMethodCount);
            m_out.uleb(definition.methods.size() - definition.directMethodCount);
            m_out.put(definition.fields);
            const std::span methods = definition.methods;
            writeMethodList(methods.first(definition.directMethodCount));
            writeMethodList(methods.subspan(definition.directMethodCount));
        }
    }

    void writeMethodList(std::span<const MethodDef> methods)
    {
        Index previous = 0;
        for (const MethodDef& method : methods) {
            m_out.uleb(m_tables.method(method.method) - previous);
            m_out.uleb(method.access);
            m_out.uleb(m_codePlaces[&method]);
            previous = m_tables.method(method.method);
        }
    }

    Offset writeMap()
    {
        const Offset place = begin(Item::MapList);
        m_out.u32(m_sections.size());
        for (const Section& section : m_sections) {
            m_out.u32(static_cast<std::uint32_t>(section.item));
            m_out.u32(section.count);
            m_out.u32(section.offset);
        }
        return place;
    }

    void writeHeader(Writer& front, Offset map, Offset dataStart) const
    {
        Reader old = m_file.readerAt(0);
        front.put(old.take(fileSizeAt));
        old.u32();
        front.u32(m_out.at());
        front.put(old.take(8)); // The header's size, and the byte order.
        front.skip(8);          // No link section.
        front.u32(map);
        for (const Item item :
             {Item::StringId, Item::TypeId, Item::ProtoId, Item::FieldId, Item::MethodId, Item::ClassDef}) {
            const auto found = std::ranges::find(m_sections, item, &Section::item);
            front.u32(found == m_sections.end() ? 0 : found->count);
            front.u32(found == m_sections.end() ? 0 : found->offset);
        }
        front.u32(m_out.at() - dataStart);
        front.u32(dataStart);
    }

    void writeIds(Writer& front) const
    {
        for (const auto* numbers : {&m_stringPlaces, &m_tables.types}) {
            std::ranges::for_each(*numbers, [&](std::uint32_t number) { front.u32(number); });
        }
        for (const ProtoId& proto : m_tables.protos) {
            front.u32(proto.shorty);
            front.u32(proto.returnType);
            front.u32(placeOf(proto.parameters));
        }
        for (const auto* members : {&m_tables.fields, &m_tables.methods}) {
            for (const MemberId& member : *members) {
                front.u16(member.owner);
                front.u16(member.type);
                front.u32(member.name);
            }
        }
    }

    void writeClassDefs(Writer& front) const
    {
        for (const ClassDef& old : m_file.classes) {
            for (const std::uint32_t number :
                 {m_tables.type(old.type), old.access, m_tables.type(old.superclass), placeOf(old.interfaces),
                  m_tables.string(old.sourceFile), placeOf(old.annotations), placeOf(old.data),
                  placeOf(old.staticValues)}) {
                front.u32(number);
            }
        }
    }

    void writeDynamicCalls(Writer& front) const
    {
        constexpr std::uint32_t lastFieldHandle = 3;
        const Section sites = m_file.section(Item::CallSiteId);
        Reader in = m_file.readerAt(sites.offset);
        for (std::uint32_t left = sites.count; left > 0; --left) {
            front.u32(placeOf(in.u32()));
        }
        const Section handles = m_file.section(Item::MethodHandle);
        in = m_file.readerAt(handles.offset);
        for (std::uint32_t left = handles.count; left > 0; --left) {
            const std::uint32_t kind = in.u16();
            front.u16(kind);
            front.u16(in.u16());
            front.u16(m_tables.moved(kind <= lastFieldHandle ? Item::FieldId : Item::MethodId, in.u16()));
            front.u16(in.u16());
        }
    }

    const DexFile& m_file;
    const Tables& m_tables;
    const ProbeNumbers& m_numbers;
    Writer m_out;
    std::vector<Section> m_sections;
    std::vector<Offset> m_stringPlaces;
    std::unordered_map<Offset, Offset> m_places{{0, 0}};
    std::unordered_map<std::uint64_t, Offset> m_debugPlaces;
    std::unordered_map<const MethodDef*, Offset> m_codePlaces;
};

std::optional<Bytes> rewritten(const DexFile& file, const Tables& tables, const ProbeNumbers& numbers)
{
    return tables.fit() ? Rewriter(file, tables, numbers).write() : std::nullopt;
}

std::optional<Bytes> rewrittenPart(DexFile file, std::span<const ClassDef> classes, const ProbeNumbers& numbers)
{
    file.classes.assign(classes.begin(), classes.end());
    // A trial run shows which methods these classes name.
    const Tables all(file);
    Rewriter(file, all, {}).write();
    return rewritten(file, Tables(file, all.namedMethods), numbers);
}

} // namespace

std::vector<Bytes> withProbes(const DexFile& file, const ProbeNumbers& numbers)
{
    auto whole = rewritten(file, Tables(file), numbers);
    return whole ? std::vector<Bytes>{std::move(*whole)} : halvedWithProbes(file, numbers);
}

std::vector<Bytes> halvedWithProbes(const DexFile& file, const ProbeNumbers& numbers)
{
    const std::span classes = file.classes;
    if (classes.size() < 2) {
        return {};
    }
    auto first = rewrittenPart(file, classes.first(classes.size() / 2), numbers);
    auto second = rewrittenPart(file, classes.subspan(classes.size() / 2), numbers);
    return first && second ? std::vector<Bytes>{std::move(*first), std::move(*second)} : std::vector<Bytes>();
}

} // namespace atlas::dex
