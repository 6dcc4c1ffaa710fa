#include "apk/dex/DexFile.h"

#include "apk/dex/Instructions.h"

#include <algorithm>

namespace atlas::dex {
namespace {

constexpr std::uint32_t mostParameters = 255;
constexpr std::size_t longestDescriptor = 65'535;

std::string_view asText(ByteSpan bytes)
{
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

std::vector<Section> readMap(ByteSpan file)
{
    constexpr std::uint32_t littleEndianTag = 0x12345678;
    constexpr std::uint32_t mostSections = 32;
    Reader header(file, 0);
    const std::string_view magic = asText(header.take(7));
    Reader(file, 0).require(magic >= "dex\n035" && magic <= "dex\n040");
    header = {file, fileSizeAt};
    header.require(header.u32() <= file.size() && header.u32() == headerSize && header.u32() == littleEndianTag);
    header.take(8);

    Reader map(file, header.u32());
    const std::uint32_t count = map.u32();
    map.require(count <= mostSections);
    std::vector<Section> sections(count);
    for (Section& section : sections) {
        section = {static_cast<Item>(map.u32()), map.u32(), map.u32()};
    }
    return sections;
}

/// Entries of a table may point at shared data. Were that not bounded, a small file could take hours to read.
class Allowance {
public:
    explicit Allowance(std::size_t size) : m_left(size) {}

    void spend(const Reader& reader, Offset start)
    {
        reader.require(reader.at() - start <= m_left);
        m_left -= reader.at() - start;
    }

private:
    std::size_t m_left;
};

StringData readString(Reader in, Allowance& allowance)
{
    const std::uint32_t length = in.uleb();
    const Offset start = in.at();
    while (in.u8() != 0) {
    }
    allowance.spend(in, start);
    return {length, asText(in.since(start).first(in.at() - start - 1))};
}

void readClassData(Reader in, ClassDef& definition, Allowance& allowance)
{
    definition.staticFieldCount = in.uleb();
    definition.instanceFieldCount = in.uleb();
    definition.directMethodCount = in.uleb();
    const std::uint32_t virtualMethodCount = in.uleb();
    const Offset start = in.at();
    for (auto left = std::uint64_t{definition.staticFieldCount} + definition.instanceFieldCount; left > 0; --left) {
        in.uleb();
        in.uleb();
    }
    definition.fields = in.since(start);
    for (std::uint32_t left : {definition.directMethodCount, virtualMethodCount}) {
        for (Index method = 0; left > 0; --left) {
            method += in.uleb();
            definition.methods.push_back({method, in.uleb(), in.uleb()});
        }
    }
    allowance.spend(in, start);
}

template <typename Entry, typename Read>
void readTable(const DexFile& file, Item item, std::vector<Entry>& table, const Read& read)
{
    const Section section = file.section(item);
    Reader in = file.readerAt(section.offset);
    for (std::uint32_t left = section.count; left > 0; --left) {
        table.push_back(read(in));
    }
}

} // namespace

DexFile::DexFile(ByteSpan file) : bytes(file), sections(readMap(file))
{
    Allowance allowance(file.size());
    const auto member = [](Reader& in) { return MemberId{in.u16(), in.u16(), in.u32()}; };
    readTable(*this, Item::StringId, strings, [&](Reader& in) { return readString(readerAt(in.u32()), allowance); });
    readTable(*this, Item::TypeId, types, [](Reader& in) { return in.u32(); });
    readTable(*this, Item::ProtoId, protos, [](Reader& in) { return ProtoId{in.u32(), in.u32(), in.u32()}; });
    readTable(*this, Item::FieldId, fields, member);
    readTable(*this, Item::MethodId, methods, member);
    readTable(*this, Item::ClassDef, classes, [&](Reader& in) {
        ClassDef definition{in.u32(), in.u32(), in.u32(), in.u32(), in.u32(), in.u32(), in.u32(), in.u32()};
        if (definition.data != 0) {
            readClassData(readerAt(definition.data), definition, allowance);
        }
        return definition;
    });
}

Section DexFile::section(Item item) const
{
    const auto found = std::ranges::find(sections, item, &Section::item);
    return found == sections.end() ? Section{item} : *found;
}

std::vector<Index> DexFile::parameterTypes(const ProtoId& proto) const
{
    Reader in = readerAt(proto.parameters);
    const std::uint32_t count = proto.parameters == 0 ? 0 : in.u32();
    in.require(count <= mostParameters);
    std::vector<Index> list(count);
    std::ranges::generate(list, [&] { return in.u16(); });
    return list;
}

std::string DexFile::descriptorOf(Index methodIndex) const
{
    const ProtoId& proto = protoOf(methodIndex);
    std::string descriptor = "(";
    for (const Index type : parameterTypes(proto)) {
        descriptor += typeName(type);
        readerAt(proto.parameters).require(descriptor.size() <= longestDescriptor);
    }
    return descriptor.append(")").append(typeName(proto.returnType));
}

CodeItem DexFile::code(Offset offset) const
{
    Reader in = readerAt(offset);
    return {in.u16(), in.u16(), in.u16(), in.u16(), in.u32(), in.take(std::size_t{in.u32()} * 2), in.at()};
}

std::uint32_t DexFile::firstLineOf(const CodeItem& item) const
{
    return item.debugInfo == 0 ? 0 : readerAt(item.debugInfo).uleb();
}

std::vector<std::string_view> DexFile::namesUsedBy(const CodeItem& item) const
{
    std::vector<std::string_view> names;
    const auto addMember = [&](const std::vector<MemberId>& table, Index index) {
        names.push_back(typeName(checked(table, index).owner));
        names.push_back(string(checked(table, index).name));
    };
    for (const Reference& reference : referencesIn(item.instructions)) {
        switch (reference.table) {
        case Item::StringId:
            names.push_back(string(reference.index));
            break;
        case Item::TypeId:
            names.push_back(typeName(reference.index));
            break;
        case Item::FieldId:
            addMember(fields, reference.index);
            break;
        case Item::MethodId:
            addMember(methods, reference.index);
            break;
        default:
            break;
        }
    }
    return names;
}

} // namespace atlas::dex
