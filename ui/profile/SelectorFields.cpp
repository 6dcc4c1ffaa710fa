#include "profile/SelectorFields.h"

#include "base/Failure.h"
#include "base/Text.h"
#include "common/Dialogs.h"

#include <QLineEdit>

namespace atlas {

SelectorFields::SelectorFields(FormDialog* dialog)
    : m_label(dialog->addLine("label", tr("Label"))),
      m_id(dialog->addLine("resourceId", tr("Id"))),
      m_screen(dialog->addLine("screen", tr("Screen"))),
      m_activity(dialog->addLine("activity", tr("Activity")))
{
    m_label->setPlaceholderText(tr("* stands for anything"));
}

Selector SelectorFields::selector() const
{
    Selector selector{.resourceId = m_id->text().trimmed(),
                      .label = m_label->text().trimmed(),
                      .activity = m_activity->text().trimmed(),
                      .screen = m_screen->text().trimmed()};
    if (selector == Selector()) {
        throw badInput(tr("Give a label, an id, a screen or an activity."));
    }
    return selector;
}

} // namespace atlas
