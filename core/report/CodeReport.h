#pragma once

#include "apk/Inventory.h"
#include "model/Atlas.h"

class QJsonObject;

namespace atlas {

/// The app, a package, a class or a method, with the number of its methods that ran.
struct CodeNode {
    QString name;
    int covered = 0;
    int total = 0;
    std::vector<CodeNode> children;    ///< Sorted by name.
    const AppMethod* method = nullptr; ///< Of a method. It lives as long as the atlas.
};

/// The app's total includes the methods that could not be probed, which belong to no package.
CodeNode codeTreeOf(const Atlas& atlas);

/// The manifest's activities, each with a total of 1.
CodeNode activitiesOf(const Atlas& atlas);

/// "3 of 12 (25%)".
QString describeShare(const CodeNode& node);

/// Sentences on the activities and methods reached; empty when the app's APK was not read.
QString describeAppCoverage(const Atlas& atlas);

/// The keyword labels of the methods that the transition has run, sorted.
QStringList labelsOf(const Atlas& atlas, const Transition& transition);

/// The members "activities" and "code" of the model's JSON, where they are known.
QJsonObject appCoverageJson(const Atlas& atlas);

/// Method and class counters in JaCoCo's XML. BadInput unless the app was instrumented.
QByteArray jacocoOf(const Atlas& atlas);

} // namespace atlas
