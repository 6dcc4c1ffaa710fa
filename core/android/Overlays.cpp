#include "android/Overlays.h"

#include "android/Probe.h"
#include "base/Text.h"

#include <algorithm>

namespace atlas {

const Node* withIdPart(const Tree& tree, const QString& part)
{
    const auto found =
        std::ranges::find_if(tree.nodes, [&](const Node& node) { return node.resourceId.contains(part); });
    return found == tree.nodes.end() ? nullptr : &*found;
}

/// Its package differs between levels and vendors, and also shows other things, so the package is no guide.
bool isPermissionDialog(const Tree& tree, const Focus& focus)
{
    return focus.component.activity.contains("GrantPermissions") ||
           withIdPart(tree, ":id/permission_allow") != nullptr || withIdPart(tree, ":id/permission_deny") != nullptr;
}

/// The share sheet is the system's too, but it is an activity, to which the app has led.
bool isSystemNotice(const Tree& tree, const Focus& focus, const QString& package)
{
    const QString owner = packageOf(tree);
    return (owner == u"android" || owner == systemUiPackage) && focus.component.package == package &&
           !focus.window.isEmpty() && Component::parse(focus.window).isEmpty() && !focus.errorDialog();
}

void dismissNotice(Handset& handset, const Tree& tree, const Focus& focus)
{
    const Node* gotIt = focus.window == u"ImmersiveModeConfirmation" ? withIdPart(tree, ":id/ok") : nullptr;
    if (gotIt != nullptr) {
        handset.tap(gotIt->bounds.center());
    } else {
        handset.press(Key::Back);
    }
}

bool unlock(Handset& handset)
{
    using namespace std::chrono_literals;
    Transport& transport = handset.transport();
    if (!isLocked(transport)) {
        return false;
    }
    handset.press(Key::WakeUp);
    runShell(transport, "wm dismiss-keyguard");
    Clock& clock = handset.clock();
    for (const Duration deadline = clock.now() + 5s; isLocked(transport); clock.wait(200ms)) {
        if (clock.now() >= deadline) {
            throw Failure(Failure::Kind::DeviceLost, tr("Device %1 is locked.").arg(handset.info().serial),
                          tr("Unlock it, and turn on 'Stay awake' in its developer options."));
        }
    }
    return true;
}

} // namespace atlas
