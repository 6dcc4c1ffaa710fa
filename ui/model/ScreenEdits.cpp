#include "model/ScreenEdits.h"

#include "common/Dialogs.h"
#include "render/Thumbnail.h"
#include "report/Wording.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace atlas {
namespace {

bool isAbout(const Verdict& verdict, const Screen& screen)
{
    const auto isSighting = [&](ViewId view) {
        return view == screen.view || std::ranges::count(screen.variants, view);
    };
    return isSighting(verdict.view) || (verdict.other != ViewId::None && isSighting(verdict.other));
}

/// Shows `fixed` beside whichever of `views` is chosen, so that the user can see what is being joined or parted.
void addComparison(FormDialog* dialog, Workspace& workspace, ViewId fixed, QComboBox* choice,
                   const std::vector<ViewId>& views)
{
    constexpr QSize size(170, 320);
    auto* row = new QHBoxLayout;
    const auto addPicture = [&](const QString& spoken, const std::function<ViewId()>& wanted) {
        auto* label = new QLabel;
        label->setAccessibleName(spoken);
        label->setFixedSize(size);
        row->addWidget(label);
        QObject::connect(&workspace, &Workspace::viewReady, label, [=](const StoredView& view) {
            if (view.id == wanted()) {
                const double ratio = label->devicePixelRatioF();
                QImage picture = makeThumbnail(QImage::fromData(view.screenshot, "PNG"), view.tree, size * ratio,
                                               Colours::of(label->palette()));
                picture.setDevicePixelRatio(ratio);
                label->setPixmap(QPixmap::fromImage(picture));
            }
        });
        workspace.send(command::FetchView{wanted()});
    };
    const auto chosen = [choice, views] { return views[choice->currentIndex()]; };
    addPicture(ScreenEdits::tr("This screen"), [fixed] { return fixed; });
    addPicture(ScreenEdits::tr("The one chosen"), chosen);
    QObject::connect(choice, &QComboBox::currentIndexChanged, &workspace,
                     [&workspace, chosen] { workspace.send(command::FetchView{chosen()}); });
    dialog->findChild<QFormLayout*>()->addRow(row);
}

} // namespace

ScreenEdits::ScreenEdits(Workspace& workspace, QWidget* parent)
    : QObject(parent), m_workspace(workspace), m_parent(parent)
{
    connect(&workspace, &Workspace::setupChanged, this, [this](const Setup& setup) { m_verdicts = setup.verdicts; });
}

void ScreenEdits::rename(const Screen& screen)
{
    auto* dialog =
        new FormDialog(m_parent, "renameScreenDialog", tr("Rename screen"),
                       tr("The name is used in every pane, export and test. Leave it empty for the app's own."));
    QLineEdit* line = dialog->addLine("screenName", tr("Name"), screen.name);
    line->selectAll();
    dialog->ask(tr("Rename"), [this, screen, line] {
        remove(screen, Verdict::Kind::Rename);
        if (const QString name = line->text().simplified(); !name.isEmpty()) {
            m_verdicts.push_back({.kind = Verdict::Kind::Rename, .view = screen.view, .name = name});
        }
        send();
    });
}

void ScreenEdits::merge(const Screen& screen, const Atlas& atlas)
{
    std::vector<const Screen*> others;
    for (const auto& other : atlas.screens) {
        if (other->kind == ScreenKind::App && other->id != screen.id) {
            others.push_back(other.get());
        }
    }
    std::ranges::sort(others, {}, [&](const Screen* other) {
        return std::tuple(other->activity != screen.activity, other->title != screen.title, other->view);
    });
    QStringList names;
    std::vector<ViewId> views;
    for (const Screen* other : others) {
        names << QString("%1 (%2)").arg(oneLine(other->name), other->id);
        views.push_back(other->view);
    }
    auto* dialog =
        new FormDialog(m_parent, "mergeScreenDialog", tr("Merge screens"),
                       tr("“%1” becomes one screen with the one that you choose. No step is lost.").arg(screen.name));
    QComboBox* choice = dialog->addChoice("mergeWith", tr("Merge with"), names);
    addComparison(dialog, m_workspace, screen.view, choice, views);
    dialog->ask(tr("Merge"), [this, view = screen.view, choice, views] {
        add({.kind = Verdict::Kind::Merge, .view = view, .other = views[choice->currentIndex()]});
    });
}

void ScreenEdits::split(const Screen& screen)
{
    std::vector<ViewId> views = screen.variants;
    std::erase(views, screen.view);
    QStringList names;
    while (names.size() < std::ssize(views)) {
        names << tr("Look %1 of %2").arg(names.size() + 2).arg(views.size() + 1);
    }
    auto* dialog = new FormDialog(
        m_parent, "splitScreenDialog", tr("Split screen"),
        tr("“%1” has had more than one look. The one that you choose becomes a screen of its own.").arg(screen.name));
    QComboBox* choice = dialog->addChoice("splitOff", tr("Split off"), names);
    addComparison(dialog, m_workspace, screen.view, choice, views);
    dialog->ask(tr("Split"), [this, choice, views] {
        // Splitting off what was merged in takes the merge back.
        const ViewId view = views[choice->currentIndex()];
        const auto merged = [view](const Verdict& verdict) {
            return verdict.kind == Verdict::Kind::Merge && (verdict.view == view || verdict.other == view);
        };
        if (std::erase_if(m_verdicts, merged) == 0) {
            m_verdicts.push_back({.kind = Verdict::Kind::Split, .view = view});
        }
        send();
    });
}

void ScreenEdits::toggleLeftOut(const Screen& screen)
{
    if (screen.leftOut) {
        remove(screen, Verdict::Kind::LeaveOut);
        send();
    } else {
        add({.kind = Verdict::Kind::LeaveOut, .view = screen.view});
    }
}

bool ScreenEdits::isEdited(const Screen& screen) const
{
    return std::ranges::any_of(m_verdicts, [&](const Verdict& verdict) { return isAbout(verdict, screen); });
}

void ScreenEdits::revert(const Screen& screen)
{
    remove(screen, std::nullopt);
    send();
}

void ScreenEdits::add(const Verdict& verdict)
{
    m_verdicts.push_back(verdict);
    send();
}

void ScreenEdits::remove(const Screen& screen, std::optional<Verdict::Kind> kind)
{
    std::erase_if(m_verdicts, [&](const Verdict& verdict) {
        return isAbout(verdict, screen) && verdict.kind == kind.value_or(verdict.kind);
    });
}

void ScreenEdits::send()
{
    m_workspace.send(command::SetVerdicts{m_verdicts});
}

} // namespace atlas
