#pragma once

#include "report/Wording.h"

#include <QXmlStreamWriter>

namespace atlas {

/// Writes a document whose text and attribute values may be anything.
class Xml {
public:
    using Attributes = std::initializer_list<std::pair<const char*, QString>>;

    Xml() : m_writer(&m_bytes)
    {
        m_writer.setAutoFormatting(true);
        m_writer.setAutoFormattingIndent(2);
        m_writer.writeStartDocument();
    }

    void doctype(const char* declaration) { m_writer.writeDTD(declaration); }

    /// Attributes with no value are left out.
    void open(const char* name, Attributes attributes = {})
    {
        m_writer.writeStartElement(name);
        for (const auto& [attribute, value] : attributes) {
            if (!value.isEmpty()) {
                m_writer.writeAttribute(attribute, printable(value));
            }
        }
    }

    void close() { m_writer.writeEndElement(); }

    void leaf(const char* name, Attributes attributes, const QString& text = {})
    {
        open(name, attributes);
        if (!text.isEmpty()) {
            m_writer.writeCharacters(printable(text));
        }
        close();
    }

    /// Closes what is open.
    QByteArray finish()
    {
        m_writer.writeEndDocument();
        return m_bytes;
    }

private:
    QByteArray m_bytes;
    QXmlStreamWriter m_writer;
};

} // namespace atlas
