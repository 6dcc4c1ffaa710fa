#pragma once

#include "domains/Matcher.h"
#include "model/ScreenRecord.h"
#include "model/Setup.h"

#include <span>

namespace atlas {

/// Decides each input's domain and classes, and what is held back, from the setup.
void applySetup(ScreenRecord& record, const Setup& setup, const DomainMatcher& matcher);

/// Gives the attempts that lack them their classes, splitting classes whose values behaved differently.
/// Returns whether any input's classes changed.
bool classifyAttempts(ScreenRecord& record, std::span<const Step> steps);

/// The value that a setting is judged by: what the field held, or failing that what was wanted.
const QString& valueOf(const Setting& setting);

/// The value as the class lists it, which for a fresh one is its pattern.
QString listedValue(const InputClass& inputClass, const QString& value);

/// The concrete values to try for a class, the usual one first.
QStringList valuesToTry(const InputClass& inputClass, InputKind kind);

/// The class among `classes` that has the value, or noValue.
int classOf(std::span<const InputClass> classes, InputKind kind, const QString& value);

} // namespace atlas
