<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<extra-origin>Model-translated. No native speaker has checked it.</extra-origin>
<context>
    <name>atlas</name>
    <message>
        <source>
An action is a launch, a tap or the filling of one field. The first run sets their number; the others
finish their row and put switches back.
</source>
        <translation>
一次操作指一次启动、一次点击或填写一个输入框。操作数由第一次运行决定；其他运行
会完成当前行并还原开关。
</translation>
    </message>
    <message>
        <source>
Exact and Confirmed are shares of the true guards; Wrongly counts those that are confirmed but not exact.
Steps and seconds are means for a run. Device time is simulated.
</source>
        <translation>
“完全正确”和“已确认”是占真实守卫条件的比例；“误确认”是已确认但不完全正确的数量。
步骤数和秒数为每次运行的平均值。设备时间为仿真值。
</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source> and </source>
        <translation> 且 </translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分钟</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <translation>%1%2：%3</translation>
    </message>
    <message>
        <source>%1 (API %2)</source>
        <translation>%1（API %2）</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1（由模型翻译）</translation>
    </message>
    <message>
        <source>%1 (on %2)</source>
        <translation>%1（位于 %2）</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1（仿真）</translation>
    </message>
    <message>
        <source>%1 Default: %2.</source>
        <translation>%1默认：%2。</translation>
    </message>
    <message>
        <source>%1 It is open for reading only.</source>
        <translation>%1 已以只读方式打开。</translation>
    </message>
    <message>
        <source>%1 Its work goes to the other devices.</source>
        <translation>%1 其任务将交给其他设备。</translation>
    </message>
    <message>
        <source>%1 Waiting for %2 to come back.</source>
        <translation>%1 正在等待 %2 重新连接。</translation>
    </message>
    <message>
        <source>%1 already exists, and a merge never overwrites.</source>
        <translation>%1 已存在，合并从不覆盖文件。</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1和%2</translation>
    </message>
    <message>
        <source>%1 and %2 are not parts of one app.</source>
        <translation>%1 和 %2 不属于同一个应用。</translation>
    </message>
    <message>
        <source>%1 as “%2”</source>
        <translation>%1为“%2”</translation>
    </message>
    <message>
        <source>%1 asks for something that only a person can give.</source>
        <translation>%1 要求提供只有人才能给出的内容。</translation>
    </message>
    <message>
        <source>%1 at launch</source>
        <translation>启动时出现 %1</translation>
    </message>
    <message>
        <source>%1 can be defined at “%2” twice with no use between.</source>
        <translation>%1 可能在“%2”被定义两次，其间没有使用。</translation>
    </message>
    <message>
        <source>%1 can be used at “%2” before it is defined.</source>
        <translation>%1 可能在定义之前就在“%2”被使用。</translation>
    </message>
    <message>
        <source>%1 cannot be one part of a split app.</source>
        <translation>%1 不能作为拆分应用的一部分。</translation>
    </message>
    <message>
        <source>%1 cannot be started: it has no launcher activity.</source>
        <translation>无法启动 %1：它没有启动器 Activity。</translation>
    </message>
    <message numerus="yes">
        <source>%1 could not be reached again, so %n combination(s) there did not run.</source>
        <translation><numerusform>无法再次到达 %1，因此其中 %n 个组合未运行。</numerusform></translation>
    </message>
    <message>
        <source>%1 defines no parameters.</source>
        <translation>%1 没有定义任何参数。</translation>
    </message>
    <message>
        <source>%1 did not come back. %2</source>
        <translation>%1 没有重新连上。%2</translation>
    </message>
    <message>
        <source>%1 did not finish with %2: %3.</source>
        <translation>%1 未能处理完 %2：%3。</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%2 使用 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 gains %n row(s) after %2.</source>
        <translation><numerusform>%2之后，%1增加 %n 行。</numerusform></translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分</translation>
    </message>
    <message>
        <source>%1 has another strategy or identity rule. Its steps are read with those of %2.</source>
        <translation>%1 使用了不同的策略或界面判定规则，其步骤将按 %2 的设置解读。</translation>
    </message>
    <message>
        <source>%1 has more than %2 lines.</source>
        <translation>%1 超过了 %2 行。</translation>
    </message>
    <message>
        <source>%1 has no code in %2.</source>
        <translation>%1 在 %2 中没有代码。</translation>
    </message>
    <message>
        <source>%1 has no such action.</source>
        <translation>%1 没有这个操作。</translation>
    </message>
    <message>
        <source>%1 has shown more widgets than one screen may keep, so the latest were not tried.</source>
        <translation>%1出现过的控件超过了一个界面的上限，最后出现的那些未被尝试。</translation>
    </message>
    <message>
        <source>%1 has the split '%2' of %3, but not its base.</source>
        <translation>%1 含有 %3 的拆分包“%2”，但没有其基础包。</translation>
    </message>
    <message>
        <source>%1 holds a hierarchy with no widgets.</source>
        <translation>%1 的层级中没有控件。</translation>
    </message>
    <message>
        <source>%1 holds more than the limit of %2 APKs or %3 MB.</source>
        <translation>%1 超过了 %2 个 APK 或 %3 MB 的上限。</translation>
    </message>
    <message>
        <source>%1 holds more than the limit of %2 files.</source>
        <translation>%1 超过了 %2 个文件的上限。</translation>
    </message>
    <message>
        <source>%1 holds neither an AndroidManifest.xml nor any APKs.</source>
        <translation>%1 中既没有 AndroidManifest.xml，也没有任何 APK。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>a value in a field</comment>
        <translation>%2 取 %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 为 %2</translation>
    </message>
    <message>
        <source>%1 is a physical phone, and a study fills forms at random.</source>
        <translation>%1 是真机，而实验会随机填写表单。</translation>
    </message>
    <message>
        <source>%1 is a session of %2, but %3 is one of %4.</source>
        <translation>%1 是 %2 的会话，而 %3 是 %4 的会话。</translation>
    </message>
    <message>
        <source>%1 is a session of %2, not of %3.</source>
        <translation>%1 是 %2 的会话，不是 %3 的。</translation>
    </message>
    <message>
        <source>%1 is a session or a database, and droidatlas never replaces one.</source>
        <translation>%1 是会话或数据库，droidatlas 从不覆盖这类文件。</translation>
    </message>
    <message>
        <source>%1 is a split app, so the output holds several APKs.</source>
        <translation>%1 是拆分应用，因此输出包含多个 APK。</translation>
    </message>
    <message>
        <source>%1 is already instrumented.</source>
        <translation>%1 已经插桩。</translation>
    </message>
    <message>
        <source>%1 is also an input, and would be lost.</source>
        <translation>%1 同时也是输入文件，这样会把它覆盖掉。</translation>
    </message>
    <message>
        <source>%1 is damaged: %2.</source>
        <translation>%1 已损坏：%2。</translation>
    </message>
    <message>
        <source>%1 is damaged: '%2' means nothing here.</source>
        <translation>%1 已损坏：“%2”在此处没有意义。</translation>
    </message>
    <message>
        <source>%1 is damaged: setting %2 is missing.</source>
        <translation>%1 已损坏：缺少设置 %2。</translation>
    </message>
    <message>
        <source>%1 is defined at “%2” and again at “%3” with no use between.</source>
        <translation>%1 在“%2”被定义，又在“%3”再次定义，其间没有使用。</translation>
    </message>
    <message>
        <source>%1 is defined at “%2” and never used.</source>
        <translation>%1 在“%2”被定义，但从未使用。</translation>
    </message>
    <message>
        <source>%1 is encrypted, at %2.</source>
        <translation>%1 中的 %2 已加密。</translation>
    </message>
    <message>
        <source>%1 is held back because %2.</source>
        <translation>已避开“%1”，因为%2。</translation>
    </message>
    <message>
        <source>%1 is in use by another droidatlas.</source>
        <translation>%1 正被另一个 droidatlas 使用。</translation>
    </message>
    <message>
        <source>%1 is larger than the %2 MB that a hierarchy dump may be.</source>
        <translation>%1 超过了层级转储 %2 MB 的上限。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 超过了 %2 MB 的上限。</translation>
    </message>
    <message>
        <source>%1 is longer than the limit of %2 characters.</source>
        <translation>%1 超过了 %2 个字符的上限。</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 不为 %2</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 or UTF-16 text.</source>
        <translation>%1 不是 UTF-8 或 UTF-16 文本。</translation>
    </message>
    <message>
        <source>%1 is not a droidatlas session.</source>
        <translation>%1 不是 droidatlas 会话。</translation>
    </message>
    <message>
        <source>%1 is not a hierarchy dump: it has no &lt;hierarchy&gt; element.</source>
        <translation>%1 不是层级转储：它没有 &lt;hierarchy&gt; 元素。</translation>
    </message>
    <message>
        <source>%1 is not a screen of the app.</source>
        <translation>%1 不是该应用的界面。</translation>
    </message>
    <message>
        <source>%1 is not an APK, or is cut short: it has no whole ZIP directory.</source>
        <translation>%1 不是 APK，或文件不完整：缺少完整的 ZIP 目录。</translation>
    </message>
    <message>
        <source>%1 is not connected.</source>
        <translation>%1 未连接。</translation>
    </message>
    <message>
        <source>%1 is not named as a dictionary is.</source>
        <translation>%1 不是词典的文件名。</translation>
    </message>
    <message>
        <source>%1 is not on the virtual phone.</source>
        <translation>虚拟手机上没有 %1。</translation>
    </message>
    <message>
        <source>%1 is off</source>
        <translation>%1 已关闭</translation>
    </message>
    <message>
        <source>%1 is on</source>
        <translation>%1 已开启</translation>
    </message>
    <message>
        <source>%1 is open for reading only, so it cannot be changed.</source>
        <translation>%1 以只读方式打开，无法修改。</translation>
    </message>
    <message>
        <source>%1 is still empty.</source>
        <translation>%1 仍为空。</translation>
    </message>
    <message>
        <source>%1 is valid</source>
        <translation>%1 有效</translation>
    </message>
    <message>
        <source>%1 keeps %2.</source>
        <translation>%1会保留%2。</translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n row(s) after %2.</source>
        <translation><numerusform>%2之后，%1减少 %n 行。</numerusform></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 must end in .png, .svg or .pdf to hold a chart.</source>
        <translation>%1 必须以 .png、.svg 或 .pdf 结尾才能保存图表。</translation>
    </message>
    <message>
        <source>%1 must stay: it serves the fields that no other domain fits.</source>
        <translation>%1 必须保留：没有其他输入域适合的输入框都要用它。</translation>
    </message>
    <message>
        <source>%1 names no variable.</source>
        <translation>%1 没有提到任何变量。</translation>
    </message>
    <message>
        <source>%1 needs a phone or an emulator, and none is ready.</source>
        <translation>%1 需要手机或模拟器，但目前没有就绪的设备。</translation>
    </message>
    <message>
        <source>%1 needs a valid class, or no form with such a field could be passed.</source>
        <translation>%1 需要一个有效等价类，否则含此类输入框的表单都无法通过。</translation>
    </message>
    <message>
        <source>%1 never went idle, so it could not be read.</source>
        <translation>%1 始终未进入空闲状态，因此无法读取。</translation>
    </message>
    <message>
        <source>%1 of %2 (%3%)</source>
        <translation>%1 / %2（%3%）</translation>
    </message>
    <message>
        <source>%1 of %2 combinations</source>
        <translation>%1 / %2 个组合</translation>
    </message>
    <message>
        <source>%1 of %2 rows, about %3 left</source>
        <translation>%1 / %2 行，剩余约 %3</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n run(s) done.</source>
        <translation><numerusform>已完成 %1 / %n 次运行。</numerusform></translation>
    </message>
    <message>
        <source>%1 of device time</source>
        <translation>设备时间 %1</translation>
    </message>
    <message>
        <source>%1 of simulated device time</source>
        <translation>仿真设备时间 %1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上出现 %1</translation>
    </message>
    <message>
        <source>%1 on %2 is left changed on %3.</source>
        <translation>在 %3 上，%2 的 %1 被改动后未还原。</translation>
    </message>
    <message>
        <source>%1 on %2 was held back because %3.</source>
        <translation>已避开 %2 上的 %1，因为%3。</translation>
    </message>
    <message>
        <source>%1 refused %2: %3</source>
        <translation>%1 拒绝处理 %2：%3</translation>
    </message>
    <message>
        <source>%1 reported too many attempts, so no more were made.</source>
        <translation>%1 提示尝试次数过多，因此不再尝试。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message numerus="yes">
        <source>%1 shares %n step(s) with an earlier session, which count once.</source>
        <translation><numerusform>%1 与靠前的会话有 %n 个相同步骤，只计一次。</numerusform></translation>
    </message>
    <message>
        <source>%1 shows “%2” after %3.</source>
        <translation>%3之后，%1显示“%2”。</translation>
    </message>
    <message>
        <source>%1 was no longer on %2.</source>
        <translation>%1 已不在 %2 上。</translation>
    </message>
    <message>
        <source>%1 was written by a newer droidatlas (session version %2).</source>
        <translation>%1 由更新版本的 droidatlas 写入（会话版本 %2）。</translation>
    </message>
    <message>
        <source>%1 was written or edited by hand, and would be lost.</source>
        <translation>%1 是手工编写或修改过的，继续会使其丢失。</translation>
    </message>
    <message>
        <source>%1 will not start: %2</source>
        <translation>%1 无法启动：%2</translation>
    </message>
    <message>
        <source>%1 will not start: it crashes or leaves at once.</source>
        <translation>%1 无法启动：它一启动就崩溃或退出。</translation>
    </message>
    <message>
        <source>%1 with “%2”</source>
        <translation>%1 取“%2”</translation>
    </message>
    <message>
        <source>%1 · dashed: %2</source>
        <translation>%1 · 虚线：%2</translation>
    </message>
    <message>
        <source>%1 – droidatlas</source>
        <translation>%1 – droidatlas</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1 ≤ %2</source>
        <translation>%1 ≤ %2</translation>
    </message>
    <message>
        <source>%1 ≥ %2</source>
        <translation>%1 ≥ %2</translation>
    </message>
    <message>
        <source>%1 ≥ %2 and ≤ %3</source>
        <translation>%1 ≥ %2 且 ≤ %3</translation>
    </message>
    <message>
        <source>%1, at %2: %3</source>
        <translation>%1，位置 %2：%3</translation>
    </message>
    <message>
        <source>%1, because %2.</source>
        <translation>%1，因为%2。</translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation>%1（续）</translation>
    </message>
    <message>
        <source>%1, in %2 mode: %3</source>
        <translation>%1，%2 模式：%3</translation>
    </message>
    <message>
        <source>%1, is now → %2</source>
        <translation>%1，现在 → %2</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: %4</source>
        <translation>%1 第 %2 行第 %3 列：%4</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1 第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>%1, was [%2], is [%3]</source>
        <translation>%1，原为 [%2]，现为 [%3]</translation>
    </message>
    <message>
        <source>%1, which is close in meaning to "%2"</source>
        <translation>%1，与“%2”含义相近</translation>
    </message>
    <message>
        <source>%1. %2 → %3</source>
        <translation>%1. %2 → %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1：%2 → %3</translation>
    </message>
    <message>
        <source>%1: The constraints on lines %2 contradict each other.</source>
        <translation>%1：第 %2 行的约束相互矛盾。</translation>
    </message>
    <message>
        <source>%1: the app should accept these. Click the tick if it should not.</source>
        <translation>%1：应用应当接受这些值。若不应接受，请点击对勾。</translation>
    </message>
    <message>
        <source>%1: the app should refuse these. Click the cross if it should not.</source>
        <translation>%1：应用应当拒绝这些值。若不应拒绝，请点击叉号。</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1：“%2”</translation>
    </message>
    <message>
        <source>%1; %2% accurate when cross-validated</source>
        <translation>%1；交叉验证准确率 %2%</translation>
    </message>
    <message>
        <source>%1–%2 of %3</source>
        <translation>第 %1–%2 个，共 %3 个</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>%L1 of %L2 combinations covered, at strength %3</source>
        <translation>已覆盖 %L1 / %L2 个组合，强度 %3</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln row(s)</source>
        <translation><numerusform>%L1 / %Ln 行</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln crash(es)</source>
        <translation><numerusform>%Ln 个崩溃</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln guard(s) confirmed</source>
        <translation><numerusform>%Ln 个守卫条件已确认</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln screen(s)</source>
        <translation><numerusform>%Ln 个界面</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln transition(s)</source>
        <translation><numerusform>%Ln 个跳转</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) in what the app keeps</source>
        <translation><numerusform>应用所存数据的 %n 处变化</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n combination(s) on %1 did not run.</source>
        <translation><numerusform>%1 上有 %n 个组合未运行。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n def-use path(s).</source>
        <translation><numerusform>%n 条定义-使用路径。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s).</source>
        <translation><numerusform>%n 处差异。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation><numerusform>%n 个失败</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n found; Enter selects the next</source>
        <translation><numerusform>找到 %n 个；按回车选择下一个</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n guard(s) confirmed</source>
        <translation><numerusform>%n 个守卫条件已确认</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n message(s)</source>
        <translation><numerusform>%n 条消息</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n method(s) could not be probed, and count as uncovered.</source>
        <translation><numerusform>%n 个方法无法插入探针，计为未覆盖。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation><numerusform>另加 %n 台</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n more method(s) will count as uncovered, because a dex file is full.</source>
        <translation><numerusform>由于有 dex 文件已满，另有 %n 个方法将计为未覆盖。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n more, which the JSON and HTML exports list.</source>
        <translation><numerusform>另有 %n 项，见 JSON 和 HTML 导出文件。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n not finished</source>
        <translation><numerusform>%n 个未完成</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n passed</source>
        <translation><numerusform>%n 个通过</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n probe(s) run</source>
        <translation><numerusform>已运行 %n 次试探</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) for, %1 against</source>
        <translation><numerusform>%n 行支持，%1 行不符</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n screen(s)</source>
        <translation><numerusform>%n 个界面</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n skipped</source>
        <translation><numerusform>%n 个跳过</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation><numerusform>%n 个步骤</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n test(s)</source>
        <translation><numerusform>%n 个测试</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) are risky, and are skipped unless enabled.</source>
        <translation><numerusform>%n 个测试有风险，除非启用，否则会被跳过。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n transition(s)</source>
        <translation><numerusform>%n 个跳转</numerusform></translation>
    </message>
    <message>
        <source>&amp;About droidatlas</source>
        <translation>关于 droidatlas(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Find a screen</source>
        <translation>查找界面(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;New session</source>
        <translation>新建会话(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <translation>选项(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Start page</source>
        <translation>起始页(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Tidy</source>
        <translation>整理(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>'%1' and '%2' cannot be compared: only one of them holds numbers.</source>
        <translation>“%1”和“%2”无法比较：只有一个的值是数字。</translation>
    </message>
    <message>
        <source>'%1' and '%2' exclude each other.</source>
        <translation>“%1”和“%2”不能同时使用。</translation>
    </message>
    <message>
        <source>'%1' has more than %2 values.</source>
        <translation>“%1”的值超过了 %2 个。</translation>
    </message>
    <message>
        <source>'%1' has no value '%2', so that cell is ignored.</source>
        <translation>“%1”没有值“%2”，该单元格已忽略。</translation>
    </message>
    <message>
        <source>'%1' has only one value, which looks like a list.</source>
        <translation>“%1”只有一个值，但它看起来像列表。</translation>
    </message>
    <message>
        <source>'%1' holds a control character.</source>
        <translation>“%1”含有控制字符。</translation>
    </message>
    <message>
        <source>'%1' holds numbers, and is compared with text.</source>
        <translation>“%1”的值是数字，却与文本比较。</translation>
    </message>
    <message>
        <source>'%1' holds text, and is compared with a number.</source>
        <translation>“%1”的值是文本，却与数字比较。</translation>
    </message>
    <message>
        <source>'%1' is defined twice.</source>
        <translation>“%1”被定义了两次。</translation>
    </message>
    <message>
        <source>'%1' is not a package name.</source>
        <translation>“%1”不是包名。</translation>
    </message>
    <message>
        <source>'%1' is not a range from a lower number to a higher one, each of at most 15 digits. To type it as it stands, put a backslash in front.</source>
        <translation>“%1”不是从小到大、两端各不超过 15 位数字的范围。如需原样输入，请在前面加反斜杠。</translation>
    </message>
    <message>
        <source>'%1' is not a valid name.</source>
        <translation>“%1”不是有效的名称。</translation>
    </message>
    <message>
        <source>'%1' is not expected there.</source>
        <translation>该处不应出现“%1”。</translation>
    </message>
    <message>
        <source>'dictionary' takes 'show [FILE]' or 'suggest APK...'.</source>
        <translation>“dictionary”后应接“show [FILE]”或“suggest APK...”。</translation>
    </message>
    <message>
        <source>'droidatlas doctor --report FILE' saves what a bug report needs.</source>
        <translation>“droidatlas doctor --report FILE”可保存报告缺陷所需的信息。</translation>
    </message>
    <message>
        <source>'valid' must be yes or no, not '%1'.</source>
        <translation>“valid”必须是 yes 或 no，而不是“%1”。</translation>
    </message>
    <message>
        <source>(address)</source>
        <translation>（地址）</translation>
    </message>
    <message>
        <source>(number)</source>
        <translation>（数字）</translation>
    </message>
    <message>
        <source>(reproduced %1 of %2)</source>
        <translation>（%2 次中复现 %1 次）</translation>
    </message>
    <message>
        <source>* stands for anything</source>
        <translation>* 代表任意内容</translation>
    </message>
    <message>
        <source>+ Class</source>
        <translation>+ 等价类</translation>
    </message>
    <message>
        <source>+ Domain</source>
        <translation>+ 输入域</translation>
    </message>
    <message>
        <source>+ Rule</source>
        <translation>+ 规则</translation>
    </message>
    <message>
        <source>+ Step</source>
        <translation>+ 步骤</translation>
    </message>
    <message>
        <source>--%1 does not go with --package.</source>
        <translation>--%1 不能与 --package 同用。</translation>
    </message>
    <message>
        <source>--%1 is missing.</source>
        <translation>缺少 --%1。</translation>
    </message>
    <message>
        <source>--%1 must be %2, not '%3'.</source>
        <translation>--%1 必须是 %2，而不是“%3”。</translation>
    </message>
    <message>
        <source>--%1 needs --demo or --package.</source>
        <translation>--%1 需要 --demo 或 --package。</translation>
    </message>
    <message>
        <source>--%1 needs --package.</source>
        <translation>--%1 需要 --package。</translation>
    </message>
    <message>
        <source>--%1 shapes generated models, so it does not go with one app.</source>
        <translation>--%1 用于设定生成的模型，因此不适用于单个应用。</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not “%4”.</source>
        <translation>--%1 需要 %2 到 %3 之间的数字，而不是“%4”。</translation>
    </message>
    <message>
        <source>--compare needs --format chart.</source>
        <translation>--compare 需要 --format chart。</translation>
    </message>
    <message>
        <source>--include and --label cannot be empty.</source>
        <translation>--include 和 --label 不能为空。</translation>
    </message>
    <message>
        <source>--include-content keeps everything.</source>
        <translation>--include-content 会保留全部内容。</translation>
    </message>
    <message>
        <source>--strategy takes %1, not '%2'.</source>
        <translation>--strategy 可取 %1，而不是“%2”。</translation>
    </message>
    <message>
        <source>--strength takes numbers from 1 to 6, not '%1'.</source>
        <translation>--strength 可取 1 到 6 的数字，而不是“%1”。</translation>
    </message>
    <message>
        <source>1  Device</source>
        <translation>1  设备</translation>
    </message>
    <message>
        <source>1: each class</source>
        <translation>1：每个等价类</translation>
    </message>
    <message>
        <source>2  App</source>
        <translation>2  应用</translation>
    </message>
    <message>
        <source>2: each pair</source>
        <translation>2：两两组合</translation>
    </message>
    <message>
        <source>3  Run</source>
        <translation>3  运行</translation>
    </message>
    <message>
        <source>3: each triple</source>
        <translation>3：三三组合</translation>
    </message>
    <message>
        <source>=, &lt;&gt;, &lt;, &lt;=, &gt;, &gt;=, IN or LIKE</source>
        <translation>=、&lt;&gt;、&lt;、&lt;=、&gt;、&gt;=、IN 或 LIKE</translation>
    </message>
    <message>
        <source>A '{' is never closed.</source>
        <translation>有一个“{”没有闭合。</translation>
    </message>
    <message>
        <source>A .csv or .json dictionary, laid over the built-in domains.</source>
        <translation>.csv 或 .json 词典，叠加在内置输入域之上。</translation>
    </message>
    <message>
        <source>A W3C statechart whose guards can be run.</source>
        <translation>守卫条件可执行的 W3C 状态图。</translation>
    </message>
    <message>
        <source>A built-in demo (%1), or the path of a described or recorded app, on a virtual phone.</source>
        <translation>在虚拟手机上运行的内置演示应用（%1），或应用描述、录制内容的路径。</translation>
    </message>
    <message>
        <source>A built-in demo or a described app; repeat it for several. Default: every demo.</source>
        <translation>内置演示应用或应用描述；多个可重复指定。默认：所有演示应用。</translation>
    </message>
    <message>
        <source>A built-in demo, or the path of a described or recorded app.</source>
        <translation>内置演示应用，或应用描述、录制内容的路径。</translation>
    </message>
    <message>
        <source>A cell opens with a quotation mark and does not end with one.</source>
        <translation>有单元格以引号开头，却没有以引号结尾。</translation>
    </message>
    <message>
        <source>A class holds values that the app should treat alike, parted by commas. LOW..HIGH is a range, and {unique} is new in every row.</source>
        <translation>等价类包含应用应同等对待的值，用英文逗号分隔。LOW..HIGH 表示范围，{unique} 在每一行都是新值。</translation>
    </message>
    <message>
        <source>A code label</source>
        <translation>某个代码标签</translation>
    </message>
    <message numerus="yes">
        <source>A command for the device is longer than %n byte(s).</source>
        <translation><numerusform>发给设备的命令超过了 %n 字节。</numerusform></translation>
    </message>
    <message>
        <source>A comment begins with '#'.</source>
        <translation>注释以“#”开头。</translation>
    </message>
    <message>
        <source>A copy that reports its methods is installed, signed with your own key. If that means erasing the installed app, you are asked first.</source>
        <translation>将安装一个会报告所运行方法的副本，并用你自己的密钥签名。如果需要清除已安装的应用，会先询问你。</translation>
    </message>
    <message>
        <source>A crash.</source>
        <translation>一次崩溃。</translation>
    </message>
    <message>
        <source>A data-flow correction names %1, which the session does not have.</source>
        <translation>一条数据流修正提到了 %1，但会话中没有它。</translation>
    </message>
    <message>
        <source>A demo app</source>
        <translation>演示应用</translation>
    </message>
    <message>
        <source>A demo runs on a virtual phone, so --serial and --package do not apply.</source>
        <translation>演示应用在虚拟手机上运行，因此 --serial 和 --package 不适用。</translation>
    </message>
    <message>
        <source>A demo runs on a virtual phone, so --serial does not apply.</source>
        <translation>演示应用在虚拟手机上运行，因此 --serial 不适用。</translation>
    </message>
    <message>
        <source>A demo's name, an app's path or generated:SEED. Repeatable; by default, the demos.</source>
        <translation>演示应用的名称、应用的路径或 generated:SEED。可重复；默认为所有演示应用。</translation>
    </message>
    <message>
        <source>A diagram has no widgets, so its goal is dataflow and its format is json.</source>
        <translation>活动图没有控件，因此其目标只能是 dataflow，格式只能是 json。</translation>
    </message>
    <message>
        <source>A diagram may have at most %1 nodes and %2 edges.</source>
        <translation>一张图最多有 %1 个节点和 %2 条边。</translation>
    </message>
    <message>
        <source>A diagram may have at most %1 variables.</source>
        <translation>一张图最多有 %1 个变量。</translation>
    </message>
    <message>
        <source>A dictionary may have %1 domains of %2 classes each, and no more.</source>
        <translation>一个词典最多有 %1 个输入域，每个最多 %2 个等价类。</translation>
    </message>
    <message>
        <source>A dictionary may have %1 keywords and values in all, and no more.</source>
        <translation>一个词典的关键词和值总共最多 %1 个。</translation>
    </message>
    <message>
        <source>A fault, and the device time at which it strikes. Repeatable.</source>
        <translation>故障及其发生的设备时间。可重复。</translation>
    </message>
    <message>
        <source>A model from which GraphWalker generates paths.</source>
        <translation>供 GraphWalker 生成路径的模型。</translation>
    </message>
    <message>
        <source>A name or keyword is longer than the limit of %1 characters.</source>
        <translation>有名称或关键词超过了 %1 个字符的上限。</translation>
    </message>
    <message>
        <source>A name such as APP_PASSWORD, not the secret itself</source>
        <translation>形如 APP_PASSWORD 的名称，而不是机密值本身</translation>
    </message>
    <message>
        <source>A password, PIN or code written here would be copied into sessions and scripts.</source>
        <translation>写在这里的密码、PIN 或验证码会被复制到会话和脚本中。</translation>
    </message>
    <message>
        <source>A physical phone, API level %1.</source>
        <translation>真机，API 级别 %1。</translation>
    </message>
    <message>
        <source>A program on this computer that puts the app's back end as it was. It runs before each launch from a clean start, and not through a shell.</source>
        <translation>本机上用于还原应用后端的程序。它在每次全新启动前运行，不经过 shell。</translation>
    </message>
    <message>
        <source>A rule gives %1 the domain %2.</source>
        <translation>有一条规则为 %1 指定了输入域 %2。</translation>
    </message>
    <message>
        <source>A run is already under way.</source>
        <translation>已有运行正在进行。</translation>
    </message>
    <message>
        <source>A run is under way.</source>
        <translation>有运行正在进行。</translation>
    </message>
    <message>
        <source>A run lists the app's activities here, and an instrumented app's methods.</source>
        <translation>运行时会在这里列出应用的 Activity，插桩应用还会列出方法。</translation>
    </message>
    <message>
        <source>A run stops after this long, and can be resumed</source>
        <translation>运行达到此时长后停止，之后可以恢复</translation>
    </message>
    <message>
        <source>A run stops after this many actions</source>
        <translation>运行达到此操作数后停止</translation>
    </message>
    <message>
        <source>A screen could not be read: Android found no active window.</source>
        <translation>有个界面无法读取：Android 没有找到活动窗口。</translation>
    </message>
    <message>
        <source>A screen could not be read: its dump ended with '%1'.</source>
        <translation>有个界面无法读取：其转储以“%1”结束。</translation>
    </message>
    <message>
        <source>A screen could not be read: its dump was missing or truncated each time.</source>
        <translation>有个界面无法读取：每次转储都缺失或不完整。</translation>
    </message>
    <message numerus="yes">
        <source>A screen may have at most %n widget(s).</source>
        <translation><numerusform>一个界面最多有 %n 个控件。</numerusform></translation>
    </message>
    <message>
        <source>A screen never goes idle, so the stock driver cannot read it. --driver resident can.</source>
        <translation>有个界面始终不进入空闲状态，原生驱动无法读取。--driver resident 可以。</translation>
    </message>
    <message>
        <source>A screen uses an input, and that was not noticed</source>
        <translation>某个界面使用了某个输入，但未被发现</translation>
    </message>
    <message>
        <source>A second session for chart to overlay.</source>
        <translation>供 chart 叠加的第二个会话。</translation>
    </message>
    <message>
        <source>A secret reaches no file, picture or log</source>
        <translation>机密值不会写入任何文件、图片或日志</translation>
    </message>
    <message>
        <source>A secret that is not ASCII had to be typed by the resident driver, which copies it to the phone's log. 'adb logcat -c' erases that.</source>
        <translation>一个非 ASCII 的机密值只能由常驻驱动输入，而它会把该值写入手机日志。“adb logcat -c”可清除日志。</translation>
    </message>
    <message numerus="yes">
        <source>A split app of %n APK(s), installed when you start</source>
        <translation><numerusform>含 %n 个 APK 的拆分应用，开始时安装</numerusform></translation>
    </message>
    <message>
        <source>A state diagram for a wiki or a design document.</source>
        <translation>用于 wiki 或设计文档的状态图。</translation>
    </message>
    <message>
        <source>A suite that was generated with --format json.</source>
        <translation>用 --format json 生成的测试套件。</translation>
    </message>
    <message>
        <source>A table may have %1 lines of %2 cells, and no more.</source>
        <translation>一张表最多有 %1 行，每行最多 %2 个单元格。</translation>
    </message>
    <message>
        <source>A test fails on %1 itself. %2</source>
        <translation>有测试在 %1 本身上就失败了。%2</translation>
    </message>
    <message>
        <source>A test of a known crash passes when the crash comes back, and only then.</source>
        <translation>针对已知崩溃的测试，当且仅当崩溃再次出现时通过。</translation>
    </message>
    <message>
        <source>A test that needs more than you allow here is skipped.</source>
        <translation>所需权限超出此处允许范围的测试会被跳过。</translation>
    </message>
    <message>
        <source>A text field gets this domain when its label, hint or id has one of the keywords. Part keywords and values with commas.</source>
        <translation>输入框的标签、提示或 ID 含有任一关键词时，就归入此输入域。关键词和值用英文逗号分隔。</translation>
    </message>
    <message>
        <source>A value is longer than the limit of %1 characters.</source>
        <translation>有一个值超过了 %1 个字符的上限。</translation>
    </message>
    <message>
        <source>A value that opens with a quote must end with one.</source>
        <translation>以引号开头的值必须以引号结尾。</translation>
    </message>
    <message>
        <source>A way in which some phones differ. Repeatable.</source>
        <translation>某些手机与众不同之处。可重复。</translation>
    </message>
    <message>
        <source>A widget class</source>
        <translation>某类控件</translation>
    </message>
    <message>
        <source>A widget goal types the special characters and seeded random strings into text fields.</source>
        <translation>控件目标会在输入框中输入特殊字符和由随机种子生成的字符串。</translation>
    </message>
    <message>
        <source>ADB_SERVER_SOCKET must be tcp:PORT or tcp:HOST:PORT, not '%1'.</source>
        <translation>ADB_SERVER_SOCKET 必须是 tcp:PORT 或 tcp:HOST:PORT，而不是“%1”。</translation>
    </message>
    <message>
        <source>ANDROID_ADB_SERVER_PORT must be a number from 1 to 65535, not '%1'.</source>
        <translation>ANDROID_ADB_SERVER_PORT 必须是 1 到 65535 之间的数字，而不是“%1”。</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Action budget</source>
        <translation>操作预算</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>操作数</translation>
    </message>
    <message>
        <source>Activities</source>
        <translation>Activity</translation>
    </message>
    <message>
        <source>Activities and code</source>
        <translation>Activity 与代码</translation>
    </message>
    <message>
        <source>Activities and methods</source>
        <translation>Activity 与方法</translation>
    </message>
    <message>
        <source>Activities: %1.</source>
        <translation>Activity：%1。</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Activity</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>实际大小</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>自适应</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add --resume to carry it on, or choose another name.</source>
        <translation>请加上 --resume 继续它，或换一个名称。</translation>
    </message>
    <message>
        <source>Add a class</source>
        <translation>添加等价类</translation>
    </message>
    <message>
        <source>Add a domain</source>
        <translation>添加输入域</translation>
    </message>
    <message>
        <source>Add a kind of field</source>
        <translation>添加一种输入框类型</translation>
    </message>
    <message>
        <source>Add a login step</source>
        <translation>添加登录步骤</translation>
    </message>
    <message>
        <source>Add a resourceId, a label or a key.</source>
        <translation>请添加 resourceId、label 或 key。</translation>
    </message>
    <message>
        <source>Add a row on %1</source>
        <translation>在 %1 上添加一行</translation>
    </message>
    <message>
        <source>Add a row…</source>
        <translation>添加一行…</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>Add a step after the selected one</source>
        <translation>在所选步骤之后添加步骤</translation>
    </message>
    <message>
        <source>Add a use</source>
        <translation>添加使用</translation>
    </message>
    <message>
        <source>Add a use…</source>
        <translation>添加使用…</translation>
    </message>
    <message>
        <source>Add a value without '~'.</source>
        <translation>请添加一个不带“~”的值。</translation>
    </message>
    <message>
        <source>Add values that the app should treat alike</source>
        <translation>添加应用应同等对待的值</translation>
    </message>
    <message numerus="yes">
        <source>Adds %n row(s) on %1. Finished rows are kept.</source>
        <translation><numerusform>将在 %1 上增加 %n 行。已完成的行会保留。</numerusform></translation>
    </message>
    <message>
        <source>Adds no row on the screens found so far.</source>
        <translation>不会在已发现的界面上增加行。</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Advanced offers a driver that can.</source>
        <translation>“高级”中有能做到的驱动。</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message numerus="yes">
        <source>After %n action(s), %1</source>
        <translation><numerusform>%n 次操作后，%1</numerusform></translation>
    </message>
    <message>
        <source>After equal numbers of actions</source>
        <translation>执行相同数量的操作后</translation>
    </message>
    <message>
        <source>All links</source>
        <translation>所有连线</translation>
    </message>
    <message>
        <source>All models</source>
        <translation>所有模型</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Allow %1?</source>
        <translation>允许 %1？</translation>
    </message>
    <message>
        <source>Allow it if the app's data and account are disposable.</source>
        <translation>如果应用的数据和账号可以随意处置，可以允许它。</translation>
    </message>
    <message>
        <source>Allow or deny widgets or whole activities</source>
        <translation>允许或禁止控件或整个 Activity</translation>
    </message>
    <message>
        <source>Allow this one alone, or test the app instead of browsing it.</source>
        <translation>只允许这一个，或者改用测试模式而不是浏览。</translation>
    </message>
    <message>
        <source>Allow…</source>
        <translation>允许…</translation>
    </message>
    <message>
        <source>Also draw the ways back, and the links to shared screens</source>
        <translation>同时绘出返回路径和通向公共界面的连线</translation>
    </message>
    <message>
        <source>Also probes this package and those under it; '*' is all. Default: only the app's own code.</source>
        <translation>同时为此包及其子包插入探针；'*' 表示全部。默认：只含应用自己的代码。</translation>
    </message>
    <message>
        <source>Also runs the tests that sign out, delete, pay, call or send.</source>
        <translation>也运行会退出登录、删除、付款、拨号或发送的测试。</translation>
    </message>
    <message>
        <source>Also taps what signs out, deletes, pays, calls or sends.</source>
        <translation>也点击会退出登录、删除、付款、拨号或发送的控件。</translation>
    </message>
    <message>
        <source>Also writes a profile to fill in. One that is already there gains the missing rules.</source>
        <translation>同时写出一份待填写的配置档。若文件已存在，则补上缺少的规则。</translation>
    </message>
    <message>
        <source>Also writes the data flow as a PlantUML activity diagram.</source>
        <translation>同时将数据流写成 PlantUML 活动图。</translation>
    </message>
    <message>
        <source>An APK, or a split app as a folder or an .apks file.</source>
        <translation>APK，或文件夹、.apks 文件形式的拆分应用。</translation>
    </message>
    <message>
        <source>An activity</source>
        <translation>某个 Activity</translation>
    </message>
    <message numerus="yes">
        <source>An app may have at most %n widget(s).</source>
        <translation><numerusform>一个应用最多有 %n 个控件。</numerusform></translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>缺少参数。</translation>
    </message>
    <message>
        <source>An emulator, API level %1.</source>
        <translation>模拟器，API 级别 %1。</translation>
    </message>
    <message numerus="yes">
        <source>An expression may have at most %n character(s).</source>
        <translation><numerusform>一个表达式最多有 %n 个字符。</numerusform></translation>
    </message>
    <message>
        <source>Android apps (*.apk *.apks *.xapk)</source>
        <translation>Android 应用 (*.apk *.apks *.xapk)</translation>
    </message>
    <message>
        <source>Android before API level %1 is not supported, and may not work.</source>
        <translation>不支持 API 级别低于 %1 的 Android，可能无法正常工作。</translation>
    </message>
    <message>
        <source>Anomalies</source>
        <translation>异常</translation>
    </message>
    <message>
        <source>Anomaly: %1</source>
        <translation>异常：%1</translation>
    </message>
    <message>
        <source>Another installed app than the one that was explored.</source>
        <translation>改用另一个已安装的应用，而不是探索过的那个。</translation>
    </message>
    <message>
        <source>Another run of droidatlas is using device %1.</source>
        <translation>另一个 droidatlas 运行正在使用设备 %1。</translation>
    </message>
    <message>
        <source>Answer on %1</source>
        <translation>%1 上的回应</translation>
    </message>
    <message>
        <source>App</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>App's data</source>
        <translation>应用数据</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Apps</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Are the data and the account of %1 disposable?</source>
        <translation>%1 的数据和账号可以随意改动甚至丢弃吗？</translation>
    </message>
    <message>
        <source>Arrange the screens afresh</source>
        <translation>重新排布各界面</translation>
    </message>
    <message>
        <source>As CSV</source>
        <translation>导出为 CSV</translation>
    </message>
    <message>
        <source>As PNG, SVG or PDF</source>
        <translation>导出为 PNG、SVG 或 PDF</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>按录制内容</translation>
    </message>
    <message>
        <source>As the run's</source>
        <translation>与本次运行相同</translation>
    </message>
    <message>
        <source>Ask me</source>
        <translation>询问我</translation>
    </message>
    <message>
        <source>Ask me when %1 shows</source>
        <translation>出现 %1 时询问我</translation>
    </message>
    <message>
        <source>At launch</source>
        <translation>启动时</translation>
    </message>
    <message>
        <source>At least one option is required.</source>
        <translation>至少需要一个选项。</translation>
    </message>
    <message numerus="yes">
        <source>At this strength a form of five fields takes about %n row(s), or roughly %1 min on the device.</source>
        <translation><numerusform>在此强度下，含五个输入框的表单约需 %n 行，在设备上约 %1 分钟。</numerusform></translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Begin with their names, separated by tabs.</source>
        <translation>请在首行写出参数名，以制表符分隔。</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>受阻</translation>
    </message>
    <message>
        <source>Blocked:</source>
        <translation>受阻：</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
    <message numerus="yes">
        <source>Brackets may be nested at most %n deep.</source>
        <translation><numerusform>括号最多嵌套 %n 层。</numerusform></translation>
    </message>
    <message>
        <source>Breadth first</source>
        <translation>广度优先</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>浏览</translation>
    </message>
    <message>
        <source>Browsing navigates and searches. It submits nothing and changes no switch.</source>
        <translation>浏览模式只导航和搜索，不提交任何内容，也不改动开关。</translation>
    </message>
    <message>
        <source>Built in. It runs the demo apps.</source>
        <translation>内置，用于运行演示应用。</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>按 %1</translation>
    </message>
    <message>
        <source>CSV (*.csv);;JSON (*.json)</source>
        <translation>CSV (*.csv);;JSON (*.json)</translation>
    </message>
    <message>
        <source>Cannot copy %1 from device %2: %3.</source>
        <translation>无法从设备 %2 复制 %1：%3。</translation>
    </message>
    <message>
        <source>Cannot copy %1 to device %2: %3.</source>
        <translation>无法将 %1 复制到设备 %2：%3。</translation>
    </message>
    <message>
        <source>Cannot create %1: %2.</source>
        <translation>无法创建 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot finish %1: the disk may be full.</source>
        <translation>无法写完 %1：磁盘可能已满。</translation>
    </message>
    <message>
        <source>Cannot instrument %1 in %2. %3</source>
        <translation>无法对 %2 中的 %1 插桩。%3</translation>
    </message>
    <message>
        <source>Cannot listen on port %1: %2.</source>
        <translation>无法监听端口 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1.</source>
        <translation>无法创建临时文件夹：%1。</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>无法打开 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot save a copy as %1.</source>
        <translation>无法将副本保存为 %1。</translation>
    </message>
    <message>
        <source>Cannot start droidatlas-layout, which arranges the graph.</source>
        <translation>无法启动用于排布跳转图的 droidatlas-layout。</translation>
    </message>
    <message>
        <source>Cannot unpack %1 from %2: %3.</source>
        <translation>无法从 %2 中解压 %1：%3。</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>无法使用 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot write %1: its folder is missing, full or read-only.</source>
        <translation>无法写入 %1：其文件夹不存在、已满或为只读。</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>无法写入标准输出。</translation>
    </message>
    <message>
        <source>Cannot write to the folder %1.</source>
        <translation>无法写入文件夹 %1。</translation>
    </message>
    <message>
        <source>Carries on the session. --allow-risky, --reset clear and a profile with a reset command must be given again.</source>
        <translation>恢复会话。--allow-risky、--reset clear 以及带重置命令的配置档必须再次给出。</translation>
    </message>
    <message>
        <source>Cell %1 is under no column of the header.</source>
        <translation>第 %1 个单元格不属于表头的任何一列。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>verb</comment>
        <translation>更改</translation>
    </message>
    <message>
        <source>Change domain…</source>
        <translation>更改输入域…</translation>
    </message>
    <message>
        <source>Change or remove it in the session's .dataflow.json file.</source>
        <translation>请在会话的 .dataflow.json 文件中修改或删除它。</translation>
    </message>
    <message>
        <source>Change the domain of %1</source>
        <translation>更改 %1 的输入域</translation>
    </message>
    <message>
        <source>Change the inputs</source>
        <translation>更改输入</translation>
    </message>
    <message>
        <source>Change the screen's strength or constraints.</source>
        <translation>请更改该界面的强度或约束。</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Changing %1</source>
        <translation>正在更改 %1</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Check its cable or network.</source>
        <translation>请检查数据线或网络。</translation>
    </message>
    <message>
        <source>Check its cable, and unlock it.</source>
        <translation>请检查数据线并解锁手机。</translation>
    </message>
    <message>
        <source>Check its connection.</source>
        <translation>请检查其连接。</translation>
    </message>
    <message>
        <source>Check its name with 'adb shell pm list packages', or give its APK.</source>
        <translation>请用“adb shell pm list packages”核对包名，或提供其 APK。</translation>
    </message>
    <message>
        <source>Check that it opens from the phone's launcher.</source>
        <translation>请确认能从手机桌面打开它。</translation>
    </message>
    <message>
        <source>Check that the disk has room and that you may write there.</source>
        <translation>请确认磁盘有空间，且你有写入权限。</translation>
    </message>
    <message>
        <source>Check the device's connection.</source>
        <translation>请检查设备的连接。</translation>
    </message>
    <message>
        <source>Check the profile's login and its secrets, then resume the session.</source>
        <translation>请检查配置档的登录步骤及其机密值，然后恢复会话。</translation>
    </message>
    <message>
        <source>Check the profile's login and its secrets, then resume.</source>
        <translation>请检查配置档的登录步骤及其机密值，然后恢复。</translation>
    </message>
    <message>
        <source>Choose a described app, or a recording's graph.json</source>
        <translation>选择应用描述文件，或录制内容的 graph.json</translation>
    </message>
    <message>
        <source>Choose a goal, and generate tests from the model.</source>
        <translation>选择目标，即可根据模型生成测试。</translation>
    </message>
    <message>
        <source>Choose a widget to see its properties.</source>
        <translation>选择控件以查看其属性。</translation>
    </message>
    <message>
        <source>Choose an APK, or the parts of a split app, to install and explore</source>
        <translation>选择要安装并探索的 APK，或拆分应用的各个部分</translation>
    </message>
    <message>
        <source>Choose an app</source>
        <translation>选择应用</translation>
    </message>
    <message>
        <source>Choose an app and press Start.</source>
        <translation>请选择应用并点击“开始”。</translation>
    </message>
    <message>
        <source>Choose an app.</source>
        <translation>请选择应用。</translation>
    </message>
    <message>
        <source>Choose an earlier session of this app</source>
        <translation>选择此应用较早的会话</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>请换一个名称。</translation>
    </message>
    <message>
        <source>Choose its domain, pin a value, or add a keyword to the dictionary.</source>
        <translation>请为它选择输入域、固定一个值，或在词典中添加关键词。</translation>
    </message>
    <message>
        <source>Choose its domain…</source>
        <translation>选择其输入域…</translation>
    </message>
    <message>
        <source>Choose one file, or the APKs of one app, each with a name of its own.</source>
        <translation>请选择一个文件，或同一应用的多个 APK，且文件名各不相同。</translation>
    </message>
    <message>
        <source>Choose one with --serial.</source>
        <translation>请用 --serial 选择一台。</translation>
    </message>
    <message>
        <source>Choose the classes yourself</source>
        <translation>自行选择等价类</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>等价类</translation>
    </message>
    <message>
        <source>Classes of an input.</source>
        <translation>每个输入的等价类数。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>清除选择</translation>
    </message>
    <message>
        <source>Clear the selection, so that every pane follows the phone</source>
        <translation>清除选择，让所有面板跟随手机</translation>
    </message>
    <message>
        <source>Click a field, then type.</source>
        <translation>请先点击输入框，再输入。</translation>
    </message>
    <message>
        <source>Click a widget in the picture to see how it is treated, and why.</source>
        <translation>点击画面中的控件，可查看探索时如何处理它，以及为什么。</translation>
    </message>
    <message>
        <source>Click a widget on the live screen to pin its value, change its domain or keep the explorer off it. Rules are kept for this app.</source>
        <translation>点击实时屏幕上的控件，可固定其值、更改其输入域或禁止探索它。规则会为此应用保存。</translation>
    </message>
    <message>
        <source>Click to tap, right-click to long-press, and click a field to type.</source>
        <translation>左键点击，右键长按，点击输入框即可输入。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close it on the device, or restart the device.</source>
        <translation>请在设备上关闭它，或重启设备。</translation>
    </message>
    <message>
        <source>Close it there first. If none is running, delete %1.</source>
        <translation>请先在那里关闭它。如果没有实例在运行，请删除 %1。</translation>
    </message>
    <message>
        <source>Close this session and choose what to explore</source>
        <translation>关闭此会话并选择要探索的内容</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>聚类</translation>
    </message>
    <message>
        <source>Clusters the apps' strings into candidate domains and keywords.</source>
        <translation>将应用的字符串聚类为候选输入域和关键词。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>Combinations covered</source>
        <translation>已覆盖的组合</translation>
    </message>
    <message>
        <source>Combinations: %1 of %2. Actions: %3.</source>
        <translation>组合：%1 / %2。操作：%3。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Compare it with the labels and ids on its screen.</source>
        <translation>请与其界面上的标签和 ID 核对。</translation>
    </message>
    <message>
        <source>Compare or export</source>
        <translation>对比或导出</translation>
    </message>
    <message>
        <source>Compare with a session</source>
        <translation>与会话对比</translation>
    </message>
    <message>
        <source>Compare with a session…</source>
        <translation>与会话对比…</translation>
    </message>
    <message>
        <source>Compare with an earlier session</source>
        <translation>与较早的会话对比</translation>
    </message>
    <message>
        <source>Compare with an earlier session, and what differs stands out in the graph.</source>
        <translation>与较早的会话比较，不同之处会在跳转图中突出显示。</translation>
    </message>
    <message>
        <source>Compare with…</source>
        <translation>对比…</translation>
    </message>
    <message>
        <source>Compares at equal actions on this app of an emulator, filling its forms.</source>
        <translation>在模拟器的此应用上按相同操作数对比，会填写其表单。</translation>
    </message>
    <message>
        <source>Compares at equal actions on this virtual app, instead of on many models.</source>
        <translation>在此虚拟应用上按相同操作数对比，而不是在多个模型上。</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在对比…</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Confirmed guards</source>
        <translation>已确认的守卫条件</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>Constraints are in PICT's language, over this screen's labels and class names. Rows that break them are not run.</source>
        <translation>约束用 PICT 语言书写，引用此界面的标签和等价类名称。违反约束的行不会运行。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Copy for a spreadsheet</source>
        <translation>复制到电子表格</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <translation>复制报告</translation>
    </message>
    <message>
        <source>Copy the rows as they are shown</source>
        <translation>按当前显示复制各行</translation>
    </message>
    <message>
        <source>Copy the session, as it is now, to another file</source>
        <translation>将会话的当前状态复制到另一个文件</translation>
    </message>
    <message>
        <source>Could not be read:</source>
        <translation>无法读取：</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Coverage chart</source>
        <translation>覆盖率图表</translation>
    </message>
    <message>
        <source>Coverage of %1</source>
        <translation>%1 的覆盖率</translation>
    </message>
    <message>
        <source>Coverage table</source>
        <translation>覆盖率表格</translation>
    </message>
    <message>
        <source>Covering array</source>
        <translation>覆盖数组</translation>
    </message>
    <message>
        <source>Covering strengths. Default: 2, and 2,3 for one app.</source>
        <translation>覆盖强度。默认：2；单个应用时为 2,3。</translation>
    </message>
    <message>
        <source>Covers every combination of this many values, from 1 to 6.</source>
        <translation>覆盖任意这么多个值的所有组合，取 1 到 6。</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>Crash %1: %2</source>
        <translation>%1崩溃：%2</translation>
    </message>
    <message>
        <source>Crash: %1</source>
        <translation>崩溃：%1</translation>
    </message>
    <message>
        <source>Crashed on</source>
        <translation>崩溃时</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>Crashes (%1)</source>
        <translation>崩溃（%1）</translation>
    </message>
    <message>
        <source>Crashes as failures and gaps as skipped tests, for CI.</source>
        <translation>崩溃记为失败，遗漏项记为跳过的测试，供 CI 使用。</translation>
    </message>
    <message>
        <source>Crashes, and whatever was held back or not reached, are listed here.</source>
        <translation>崩溃以及被避开或未到达的内容会列在这里。</translation>
    </message>
    <message>
        <source>Cross-validated</source>
        <translation>交叉验证</translation>
    </message>
    <message>
        <source>Crowded</source>
        <translation>控件过多</translation>
    </message>
    <message>
        <source>Data flow</source>
        <translation>数据流</translation>
    </message>
    <message>
        <source>Data-flow tests will then carry the input's value to that screen.</source>
        <translation>此后数据流测试会把该输入的值带到那个界面。</translation>
    </message>
    <message>
        <source>Decide whether the explorer may use this widget</source>
        <translation>决定探索时能否使用此控件</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Definitions and uses</source>
        <translation>定义与使用</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete the selected domain or class</source>
        <translation>删除所选的输入域或等价类</translation>
    </message>
    <message>
        <source>Demo speed</source>
        <translation>演示速度</translation>
    </message>
    <message>
        <source>Depth first</source>
        <translation>深度优先</translation>
    </message>
    <message>
        <source>Description: %1</source>
        <translation>描述：%1</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Details %1</source>
        <translation>详情 %1</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Device %1 could not be reached to put these back, which the next run on it will do: %2.</source>
        <translation>无法连接设备 %1 以还原以下内容，下次在该设备上运行时会还原：%2。</translation>
    </message>
    <message>
        <source>Device %1 did not finish '%2' in time.</source>
        <translation>设备 %1 未能按时完成“%2”。</translation>
    </message>
    <message>
        <source>Device %1 did not install %2: %3</source>
        <translation>设备 %1 未能安装 %2：%3</translation>
    </message>
    <message>
        <source>Device %1 did not let the setting %2 be put back to %3.</source>
        <translation>设备 %1 不允许将设置 %2 还原为 %3。</translation>
    </message>
    <message>
        <source>Device %1 did not uninstall %2: %3</source>
        <translation>设备 %1 未能卸载 %2：%3</translation>
    </message>
    <message>
        <source>Device %1 does not let adb tap or type (INJECT_EVENTS is refused).</source>
        <translation>设备 %1 不允许 adb 点击或输入（INJECT_EVENTS 被拒绝）。</translation>
    </message>
    <message>
        <source>Device %1 does not let adb turn its animations off, so the run will be slower. Turn them off in its developer options.</source>
        <translation>设备 %1 不允许 adb 关闭动画，因此运行会变慢。请在开发者选项中关闭动画。</translation>
    </message>
    <message>
        <source>Device %1 does not say where its APK is.</source>
        <translation>设备 %1 没有给出 APK 的位置。</translation>
    </message>
    <message>
        <source>Device %1 has no 'input' command, so it cannot be tapped.</source>
        <translation>设备 %1 没有“input”命令，因此无法点击。</translation>
    </message>
    <message>
        <source>Device %1 is locked.</source>
        <translation>设备 %1 已锁屏。</translation>
    </message>
    <message>
        <source>Device %1 is not attached.</source>
        <translation>设备 %1 未连接。</translation>
    </message>
    <message>
        <source>Device %1 is not ready: adb lists it as '%2'.</source>
        <translation>设备 %1 未就绪：adb 显示其状态为“%2”。</translation>
    </message>
    <message>
        <source>Device %1 is offline.</source>
        <translation>设备 %1 已离线。</translation>
    </message>
    <message>
        <source>Device %1 is unauthorised: it has not allowed USB debugging from this computer.</source>
        <translation>设备 %1 未授权：它尚未允许此电脑进行 USB 调试。</translation>
    </message>
    <message>
        <source>Device %1 keeps showing the dialog '%2'.</source>
        <translation>设备 %1 一直显示对话框“%2”。</translation>
    </message>
    <message>
        <source>Device %1 sent more than the limit of %2 MB.</source>
        <translation>设备 %1 发送的数据超过了 %2 MB 的上限。</translation>
    </message>
    <message>
        <source>Device %1 was lost (%2).</source>
        <translation>设备 %1 已断开（%2）。</translation>
    </message>
    <message>
        <source>Device time</source>
        <translation>设备时间</translation>
    </message>
    <message>
        <source>Device time (simulated)</source>
        <translation>设备时间（仿真）</translation>
    </message>
    <message>
        <source>Device time is simulated.
</source>
        <translation>设备时间为仿真值。
</translation>
    </message>
    <message>
        <source>Device time: %1.</source>
        <translation>设备时间：%1。</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Dictionaries (*.csv *.json)</source>
        <translation>词典 (*.csv *.json)</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>词典</translation>
    </message>
    <message>
        <source>Dictionary, rules and login</source>
        <translation>词典、规则与登录</translation>
    </message>
    <message>
        <source>Dictionary, rules, login…</source>
        <translation>词典、规则、登录…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Dismiss this message</source>
        <translation>关闭此消息</translation>
    </message>
    <message>
        <source>Do not explore this screen</source>
        <translation>不探索此界面</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>输入域</translation>
    </message>
    <message>
        <source>Domain %1, because %2.</source>
        <translation>输入域为 %1，因为%2。</translation>
    </message>
    <message>
        <source>Domains in CSV or JSON, laid over the built-in ones.</source>
        <translation>CSV 或 JSON 格式的输入域，叠加在内置输入域之上。</translation>
    </message>
    <message>
        <source>Download or build it again.</source>
        <translation>请重新下载或构建。</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Drop one at a time.</source>
        <translation>请一次拖入一个。</translation>
    </message>
    <message>
        <source>Dump the screen again with 'uiautomator dump'.</source>
        <translation>请用“uiautomator dump”重新转储界面。</translation>
    </message>
    <message>
        <source>Each branch must go to a full screen, and the last must have no 'if'.</source>
        <translation>每个分支都必须通向完整界面，且最后一个分支不能有“if”。</translation>
    </message>
    <message>
        <source>Edit the keywords or values</source>
        <translation>编辑关键词或值</translation>
    </message>
    <message>
        <source>Edit these before the run; they can also change during it</source>
        <translation>可在运行前编辑，运行期间也可以更改</translation>
    </message>
    <message>
        <source>Effectiveness</source>
        <translation>有效性</translation>
    </message>
    <message>
        <source>Emulator %1</source>
        <translation>模拟器 %1</translation>
    </message>
    <message>
        <source>End the run. Its session can be resumed</source>
        <translation>结束运行。其会话可以恢复</translation>
    </message>
    <message>
        <source>End the search</source>
        <translation>结束查找</translation>
    </message>
    <message>
        <source>Ends the run after 90s, 30m, 2h or the like; 0 for no limit.</source>
        <translation>在 90s、30m、2h 这样的时长后结束运行；0 表示不限。</translation>
    </message>
    <message>
        <source>Ends the run after so many actions; a row counts as one.</source>
        <translation>达到此操作数后结束运行；一行算一次。</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Enter in %1</source>
        <translation>在 %1 中按回车</translation>
    </message>
    <message>
        <source>Enter the profile's secrets</source>
        <translation>输入配置档的机密值</translation>
    </message>
    <message>
        <source>Equivalent (%1): %2</source>
        <translation>等价（%1）：%2</translation>
    </message>
    <message>
        <source>Erase %1 from %2?</source>
        <translation>要从 %2 清除 %1 吗？</translation>
    </message>
    <message>
        <source>Erase and install</source>
        <translation>清除并安装</translation>
    </message>
    <message>
        <source>Erase and resume</source>
        <translation>清除并恢复</translation>
    </message>
    <message>
        <source>Erase at each restart</source>
        <translation>每次重启时清除</translation>
    </message>
    <message>
        <source>Erase its data and resume…</source>
        <translation>清除其数据并恢复…</translation>
    </message>
    <message>
        <source>Erase only a demo's</source>
        <translation>仅清除演示应用的</translation>
    </message>
    <message>
        <source>Erase the app's data before each test</source>
        <translation>每个测试前清除应用数据</translation>
    </message>
    <message>
        <source>Erase the data of %1?</source>
        <translation>要清除 %1 的数据吗？</translation>
    </message>
    <message>
        <source>Erasing it brings back screens that show only once, and signs the app out</source>
        <translation>清除后，只出现一次的界面会再次出现，应用也会退出登录</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>Every combination of this many inputs' classes is tried</source>
        <translation>任意这么多个输入的等价类组合都会被尝试</translation>
    </message>
    <message>
        <source>Every combination of this many inputs' classes is tried. It can change during a run.</source>
        <translation>任意这么多个输入的等价类组合都会被尝试。运行期间可以更改。</translation>
    </message>
    <message>
        <source>Every field that you fill in must match. With only a screen or an activity, the rule covers all of its widgets. Never touch wins over Allow.</source>
        <translation>填写的每一项都必须匹配。只填界面或 Activity 时，规则适用于其中所有控件。“从不触碰”优先于“允许”。</translation>
    </message>
    <message>
        <source>Every finished step is kept. Connect the device, then resume the session.</source>
        <translation>已完成的步骤都已保存。请连接设备，然后恢复会话。</translation>
    </message>
    <message>
        <source>Every finished step is kept. Mend that, then resume the session.</source>
        <translation>已完成的步骤都已保存。请解决该问题，然后恢复会话。</translation>
    </message>
    <message>
        <source>Every finished step is kept; carry on with --resume.</source>
        <translation>已完成的步骤都已保存；可用 --resume 继续。</translation>
    </message>
    <message>
        <source>Every row from now on uses this value.</source>
        <translation>此后的每一行都使用这个值。</translation>
    </message>
    <message>
        <source>Every run is saved as it goes, and is listed here.</source>
        <translation>每次运行都会随时保存，并列在这里。</translation>
    </message>
    <message>
        <source>Every step but a launch names the screen that it is done on.</source>
        <translation>除启动外，每个步骤都要指明所在的界面。</translation>
    </message>
    <message>
        <source>Every transition</source>
        <translation>所有跳转</translation>
    </message>
    <message>
        <source>Every value of '%1' is invalid, which would mask all the others.</source>
        <translation>“%1”的所有值都是无效值，这会掩盖其他所有参数。</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>完全正确</translation>
    </message>
    <message>
        <source>Exact guards</source>
        <translation>完全正确的守卫条件</translation>
    </message>
    <message>
        <source>Expected %1 before '%2'.</source>
        <translation>“%2”之前应有 %1。</translation>
    </message>
    <message>
        <source>Expected %1 before the end.</source>
        <translation>结尾之前应有 %1。</translation>
    </message>
    <message>
        <source>Expected: %1
Actual: %2
%3</source>
        <translation>预期：%1
实际：%2
%3</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Explore a copy made by 'droidatlas instrument'.</source>
        <translation>请探索由“droidatlas instrument”生成的副本。</translation>
    </message>
    <message>
        <source>Explore an app that was prepared with droidatlas instrument.</source>
        <translation>请探索经 droidatlas instrument 处理过的应用。</translation>
    </message>
    <message>
        <source>Explore from here</source>
        <translation>从这里探索</translation>
    </message>
    <message>
        <source>Explore the app in a new session</source>
        <translation>在新会话中探索该应用</translation>
    </message>
    <message>
        <source>Explores an app and builds its model.</source>
        <translation>探索应用并构建其模型。</translation>
    </message>
    <message>
        <source>Exploring %1</source>
        <translation>正在探索 %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export it as SVG or PDF.</source>
        <translation>请导出为 SVG 或 PDF。</translation>
    </message>
    <message>
        <source>Export its figures…</source>
        <translation>导出图表数据…</translation>
    </message>
    <message>
        <source>Export the chart…</source>
        <translation>导出图表…</translation>
    </message>
    <message>
        <source>Export the data flow</source>
        <translation>导出数据流</translation>
    </message>
    <message>
        <source>Export the dictionary</source>
        <translation>导出词典</translation>
    </message>
    <message>
        <source>Export the model, a report or the coverage</source>
        <translation>导出模型、报告或覆盖率</translation>
    </message>
    <message>
        <source>Export the tests</source>
        <translation>导出测试</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>导出：%1</translation>
    </message>
    <message>
        <source>Exported the dictionary to %1.</source>
        <translation>已将词典导出到 %1。</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>已导出到 %1。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>F&amp;it</source>
        <translation>适应窗口(&amp;I)</translation>
    </message>
    <message>
        <source>Fails for as long as its last step raises %1 (reproduced %2 of %3).</source>
        <translation>只要最后一步仍引发 %1，测试就会失败（%3 次中复现 %2 次）。</translation>
    </message>
    <message>
        <source>Fill and submit forms, on a physical phone too</source>
        <translation>填写并提交表单，真机上也是如此</translation>
    </message>
    <message>
        <source>Fill in %1</source>
        <translation>填写 %1</translation>
    </message>
    <message>
        <source>Fill this field from another domain</source>
        <translation>用其他输入域填写此输入框</translation>
    </message>
    <message>
        <source>Filled with free text:</source>
        <translation>以自由文本填写：</translation>
    </message>
    <message>
        <source>Filter apps</source>
        <translation>筛选应用</translation>
    </message>
    <message>
        <source>Filter domains</source>
        <translation>筛选输入域</translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation>筛选行</translation>
    </message>
    <message>
        <source>Find a screen</source>
        <translation>查找界面</translation>
    </message>
    <message>
        <source>Find a screen…</source>
        <translation>查找界面…</translation>
    </message>
    <message>
        <source>Find new domains in an app's strings</source>
        <translation>从应用的字符串中寻找新的输入域</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>发现（%1）</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Finished, with %1.</source>
        <translation>已完成：%1。</translation>
    </message>
    <message>
        <source>First runs each form with values that can be told apart, looks for limits of length and, with --reset clear, for what the app keeps. The steps are added to the session. The options below are for that run.</source>
        <translation>先用可区分的值运行每个表单，查找长度限制，并在给出 --reset clear 时查找应用保存的内容。这些步骤会加入会话。下面的选项用于这次运行。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Follow the &amp;phone</source>
        <translation>跟随手机(&amp;P)</translation>
    </message>
    <message>
        <source>Follow the phone</source>
        <translation>跟随手机</translation>
    </message>
    <message>
        <source>Following you</source>
        <translation>正在跟随你的操作</translation>
    </message>
    <message>
        <source>Follows a row of %1 to %2.</source>
        <translation>从%1的一行跟踪到%2。</translation>
    </message>
    <message>
        <source>Follows the values of %1.</source>
        <translation>跟踪 %1 的各个值。</translation>
    </message>
    <message>
        <source>For</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>For a generated app, “%1” must lie between %2 and %3, with the lower end of a range first.</source>
        <translation>对于生成的应用，“%1”必须在 %2 到 %3 之间，范围要先写下限。</translation>
    </message>
    <message>
        <source>For a widget goal's random strings.</source>
        <translation>用于 widget 目标的随机字符串。</translation>
    </message>
    <message>
        <source>For its rules and its reset command.</source>
        <translation>使用其中的规则和重置命令。</translation>
    </message>
    <message>
        <source>For methods too, open the app's APK and tick “Measure code coverage”.</source>
        <translation>如需统计方法，请打开应用的 APK 并勾选“测量代码覆盖率”。</translation>
    </message>
    <message>
        <source>For suggest: a new .csv or .json dictionary with the suggestions, to edit.</source>
        <translation>用于 suggest：新的 .csv 或 .json 词典，内含建议，供你编辑。</translation>
    </message>
    <message>
        <source>For suggest: your dictionary, whose keywords are not offered again.</source>
        <translation>用于 suggest：你的词典，其中的关键词不再重复建议。</translation>
    </message>
    <message>
        <source>For the crawls, the choice of mutants and the random tests.</source>
        <translation>用于探索、变异体的选取和随机测试。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Found %1.</source>
        <translation>发现 %1。</translation>
    </message>
    <message>
        <source>Fresh rows on both sides behaved as predicted.</source>
        <translation>条件两侧的新行都与预测一致。</translation>
    </message>
    <message>
        <source>From a physical phone. It may show personal content.</source>
        <translation>来自真机，可能含有个人内容。</translation>
    </message>
    <message>
        <source>From a physical phone. Screenshots and on-screen content are left out.</source>
        <translation>来自真机，已略去截图和屏幕内容。</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Generate the suite with --format json.</source>
        <translation>请用 --format json 生成测试套件。</translation>
    </message>
    <message>
        <source>Generated models for each combination. The thesis has 100.</source>
        <translation>每种组合生成的模型数。原论文为 100。</translation>
    </message>
    <message>
        <source>Give --package, --apk or --demo.</source>
        <translation>请指定 --package、--apk 或 --demo。</translation>
    </message>
    <message>
        <source>Give a label, an id, a screen or an activity.</source>
        <translation>请填写标签、ID、界面或 Activity。</translation>
    </message>
    <message>
        <source>Give a new file, and copy what you accept from it.</source>
        <translation>请指定一个新文件，再从中复制你采纳的内容。</translation>
    </message>
    <message>
        <source>Give an output file that ends in .apks.</source>
        <translation>请指定以 .apks 结尾的输出文件。</translation>
    </message>
    <message>
        <source>Give either a session or --diagram.</source>
        <translation>请指定会话或 --diagram，二者择一。</translation>
    </message>
    <message>
        <source>Give fewer values.</source>
        <translation>请减少取值。</translation>
    </message>
    <message>
        <source>Give only one of --package, --apk and --demo.</source>
        <translation>--package、--apk 和 --demo 只能指定一个。</translation>
    </message>
    <message>
        <source>Give the folder or the .apks file that holds all of the app's APKs.</source>
        <translation>请提供包含该应用全部 APK 的文件夹或 .apks 文件。</translation>
    </message>
    <message>
        <source>Give the folder's whole path.</source>
        <translation>请给出文件夹的完整路径。</translation>
    </message>
    <message>
        <source>Give the panes title bars to drag them by</source>
        <translation>为面板显示标题栏以便拖动</translation>
    </message>
    <message>
        <source>Give the profile login steps, or take over in the window and sign in.</source>
        <translation>请在配置档中添加登录步骤，或在窗口中接管并登录。</translation>
    </message>
    <message>
        <source>Give the screen a name of your own</source>
        <translation>给界面起一个自己的名称</translation>
    </message>
    <message>
        <source>Give the secret's name, in capitals, digits and underscores, and not its value.</source>
        <translation>请填写机密值的名称（由大写字母、数字和下划线组成），而不是它的值。</translation>
    </message>
    <message>
        <source>Give this input one value in every row</source>
        <translation>让此输入在每一行都取同一个值</translation>
    </message>
    <message>
        <source>Give this pane the whole window, or put it back</source>
        <translation>让此面板占满窗口，或将其还原</translation>
    </message>
    <message>
        <source>Go to this screen and pause</source>
        <translation>前往此界面并暂停</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Going to %1</source>
        <translation>正在前往 %1</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>跳转图</translation>
    </message>
    <message>
        <source>Graph of screens</source>
        <translation>界面跳转图</translation>
    </message>
    <message>
        <source>Graph status</source>
        <translation>跳转图状态</translation>
    </message>
    <message>
        <source>GraphWalker</source>
        <translation>GraphWalker</translation>
    </message>
    <message>
        <source>Graphviz DOT</source>
        <translation>Graphviz DOT</translation>
    </message>
    <message>
        <source>Graphviz could not arrange the graph. %1</source>
        <translation>Graphviz 无法排布跳转图。%1</translation>
    </message>
    <message>
        <source>Graphviz took too long to arrange the graph.</source>
        <translation>Graphviz 排布跳转图耗时过长。</translation>
    </message>
    <message>
        <source>Group by activity</source>
        <translation>按 Activity 分组</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>守卫条件</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>守卫条件</translation>
    </message>
    <message>
        <source>HTML report</source>
        <translation>HTML 报告</translation>
    </message>
    <message>
        <source>Hang</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>Hang %1</source>
        <translation>%1无响应</translation>
    </message>
    <message>
        <source>Have the resident server installed already.</source>
        <translation>预先装好常驻服务。</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>已避开</translation>
    </message>
    <message>
        <source>Held back, because %1.</source>
        <translation>已避开，因为%1。</translation>
    </message>
    <message>
        <source>Held back, with whatever lies behind it:</source>
        <translation>已避开（连同其后的内容）：</translation>
    </message>
    <message>
        <source>Hierarchy dumps, taken as visits to one app in this order.</source>
        <translation>层级转储，视为按此顺序对同一应用的访问。</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>Hold back</source>
        <translation>避开</translation>
    </message>
    <message>
        <source>How far the explorer may go</source>
        <translation>探索可以做到什么程度</translation>
    </message>
    <message>
        <source>How fast the virtual phone runs</source>
        <translation>虚拟手机的运行速度</translation>
    </message>
    <message>
        <source>How long to look for a smaller array. With 0, prints the first one found.</source>
        <translation>寻找更小数组的时长。为 0 时输出找到的第一个。</translation>
    </message>
    <message>
        <source>How screens are read and text is typed</source>
        <translation>读取界面和输入文本的方式</translation>
    </message>
    <message>
        <source>How screens are told apart: adaptive, thesis or land.</source>
        <translation>区分界面的方式：adaptive、thesis 或 land。</translation>
    </message>
    <message>
        <source>How screens are told apart: adaptive, thesis or land. Default: the strategy's.</source>
        <translation>区分界面的方式：adaptive、thesis 或 land。默认：随策略而定。</translation>
    </message>
    <message>
        <source>How the graph is shown</source>
        <translation>跳转图的显示方式</translation>
    </message>
    <message>
        <source>IN or LIKE</source>
        <translation>IN 或 LIKE</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Id: %1</source>
        <translation>ID：%1</translation>
    </message>
    <message>
        <source>If it shows only once, explore with --reset clear or give the profile a reset command.</source>
        <translation>如果它只出现一次，请用 --reset clear 探索，或在配置档中设置重置命令。</translation>
    </message>
    <message>
        <source>If its saved data is the cause, resume with --reset clear, which erases that data.</source>
        <translation>如果是已保存的数据所致，请加上 --reset clear 恢复运行，这会清除那些数据。</translation>
    </message>
    <message>
        <source>If the screen never stops moving, try --driver resident.</source>
        <translation>如果界面一直在变化，请尝试 --driver resident。</translation>
    </message>
    <message>
        <source>Import a dictionary</source>
        <translation>导入词典</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n domain(s) from %1.</source>
        <translation><numerusform>已从 %1 导入 %n 个输入域。</numerusform></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>In its developer options, turn on 'USB debugging (Security settings)', then restart it.</source>
        <translation>请在开发者选项中开启“USB 调试（安全设置）”，然后重启设备。</translation>
    </message>
    <message>
        <source>In my data folder…</source>
        <translation>在我的数据文件夹中…</translation>
    </message>
    <message>
        <source>In place of a session: lists the def-use paths of a PlantUML activity diagram.</source>
        <translation>代替会话：列出 PlantUML 活动图的定义-使用路径。</translation>
    </message>
    <message>
        <source>In the range '%1' a comma may mark decimals or thousands. Write a point for decimals, and nothing for thousands.</source>
        <translation>范围“%1”中的逗号既可能是小数点，也可能是千位分隔符。小数请用点号，千位不要加分隔符。</translation>
    </message>
    <message>
        <source>Include screenshots and what the screens showed</source>
        <translation>包含截图和界面上显示的内容</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Input %1 has no values.</source>
        <translation>第 %1 个输入没有值。</translation>
    </message>
    <message>
        <source>Inputs on a screen. The thesis has 5-10,16-20.</source>
        <translation>每个界面的输入数。原论文为 5-10,16-20。</translation>
    </message>
    <message>
        <source>Inputs that a branch tests. The thesis has 1,2,3,4,1-5.</source>
        <translation>每个分支判断的输入数。原论文为 1,2,3,4,1-5。</translation>
    </message>
    <message>
        <source>Install a copy of the app that reports which of its methods run</source>
        <translation>安装应用的一个副本，它会报告哪些方法被运行</translation>
    </message>
    <message>
        <source>Install adb, or set ANDROID_HOME to the Android SDK.</source>
        <translation>请安装 adb，或将 ANDROID_HOME 设为 Android SDK 的路径。</translation>
    </message>
    <message>
        <source>Install the udev rules for Android devices, join the plugdev group, and plug it in again.</source>
        <translation>请安装 Android 设备的 udev 规则，加入 plugdev 组，然后重新插入设备。</translation>
    </message>
    <message>
        <source>Installed when you start</source>
        <translation>开始时安装</translation>
    </message>
    <message>
        <source>Installing the app…</source>
        <translation>正在安装应用…</translation>
    </message>
    <message>
        <source>Installs this app, and explores it.</source>
        <translation>安装此应用并探索它。</translation>
    </message>
    <message>
        <source>Instrumenting the app…</source>
        <translation>正在为应用插桩…</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>已中断。</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>It begins with a recorded run, because the model does not explain %1.</source>
        <translation>它以一段录制的运行开始，因为模型无法解释 %1。</translation>
    </message>
    <message>
        <source>It belongs in %1.</source>
        <translation>它应位于 %1。</translation>
    </message>
    <message>
        <source>It explores an Android app over adb, fills each screen from a covering array, and learns which inputs lead where.

Your sessions, profiles and dictionary edits are in %1.

Free software under the GNU GPL, version 3 or later.</source>
        <translation>它通过 adb 探索 Android 应用，用覆盖数组填写每个界面，并学习哪些输入通向哪里。

你的会话、配置档和词典修改保存在 %1。

本程序是自由软件，遵循 GNU GPL 第 3 版或更高版本。</translation>
    </message>
    <message>
        <source>It fits the rows seen so far.</source>
        <translation>与目前见到的各行相符。</translation>
    </message>
    <message>
        <source>It has more than %1 entries.</source>
        <translation>条目超过了 %1 个。</translation>
    </message>
    <message>
        <source>It has no app to launch. Drop an APK here.</source>
        <translation>没有可启动的应用。请将 APK 拖到这里。</translation>
    </message>
    <message>
        <source>It has: %1.</source>
        <translation>现有：%1。</translation>
    </message>
    <message numerus="yes">
        <source>It held back %n control(s), so there may be more to find.</source>
        <translation><numerusform>避开了 %n 个控件，因此可能还有未发现的内容。</numerusform></translation>
    </message>
    <message>
        <source>It installs two small apps. They read screens about ten times faster, even ones that never stop moving, see toasts and type any text.

While a run lasts they listen on open ports of the phone, with no password: anybody on the phone's network, and any app on it, could read and control its screen. Use it with Wi-Fi and mobile data off, or on a network that you trust.

It is stopped when the run ends, and the Run menu removes it.</source>
        <translation>它会安装两个小应用。它们读取界面的速度约快十倍，不停变化的界面也能读取，还能看到 Toast 并输入任意文本。

运行期间，它们会在手机的开放端口上监听，且没有密码：与手机同一网络的任何人以及手机上的任何应用，都能读取并控制屏幕。请在关闭 WLAN 和移动数据时，或在可信的网络中使用。

运行结束时它会停止，可通过“运行”菜单移除。</translation>
    </message>
    <message>
        <source>It is</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>It is damaged at byte %1, or is no dex file of versions 035 to 040.</source>
        <translation>它在第 %1 字节处损坏，或不是 035 至 040 版的 dex 文件。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>此项为空。</translation>
    </message>
    <message>
        <source>It is erased before each launch, which brings back screens that show only once. The app's sign-in, settings and files on the device are lost for good.</source>
        <translation>每次启动前都会清除数据，使只出现一次的界面重新出现。应用在设备上的登录状态、设置和文件将永久丢失。</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>缺少此项。</translation>
    </message>
    <message>
        <source>It is no longer connected. Plug it in again.</source>
        <translation>已断开连接，请重新连接。</translation>
    </message>
    <message>
        <source>It is risky. Run with --allow-risky.</source>
        <translation>它有风险。请加上 --allow-risky 运行。</translation>
    </message>
    <message>
        <source>It may need data or a state that a restart does not bring back.</source>
        <translation>它可能需要某些数据或状态，而重启无法恢复。</translation>
    </message>
    <message>
        <source>It must be "%1".</source>
        <translation>必须是 "%1"。</translation>
    </message>
    <message>
        <source>It must be 1, the only version that this droidatlas reads.</source>
        <translation>必须是 1，此 droidatlas 只能读取这个版本。</translation>
    </message>
    <message>
        <source>It must be a list in square brackets.</source>
        <translation>必须是用方括号括起的列表。</translation>
    </message>
    <message>
        <source>It must be a number from 0 to 1.</source>
        <translation>必须是 0 到 1 之间的数。</translation>
    </message>
    <message>
        <source>It must be a whole number from %1 to %2.</source>
        <translation>必须是 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>It must be an object in braces.</source>
        <translation>必须是用花括号括起的对象。</translation>
    </message>
    <message>
        <source>It must be one of: %1.</source>
        <translation>必须是以下之一：%1。</translation>
    </message>
    <message>
        <source>It must be text in quotation marks.</source>
        <translation>必须是用引号括起的文本。</translation>
    </message>
    <message>
        <source>It must be the name of an environment variable, such as SHOP_PASSWORD.</source>
        <translation>必须是环境变量的名称，例如 SHOP_PASSWORD。</translation>
    </message>
    <message>
        <source>It must be the screen of the values before it.</source>
        <translation>必须与之前各个值所在的界面相同。</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>必须是 true 或 false。</translation>
    </message>
    <message>
        <source>It must begin with a launch, and end with a step that has "expect".</source>
        <translation>必须以启动开始，并以带有 "expect" 的步骤结束。</translation>
    </message>
    <message>
        <source>It must have exactly one of: %1.</source>
        <translation>必须有且只有以下一项：%1。</translation>
    </message>
    <message>
        <source>It must look like [48,410][1032,540].</source>
        <translation>格式必须形如 [48,410][1032,540]。</translation>
    </message>
    <message>
        <source>It must name a file inside the suite's folder.</source>
        <translation>必须是测试套件文件夹内的文件。</translation>
    </message>
    <message>
        <source>It names a place but no widget.</source>
        <translation>它指定了位置，但没有指定控件。</translation>
    </message>
    <message>
        <source>It names nothing.</source>
        <translation>它没有指定任何对象。</translation>
    </message>
    <message>
        <source>It needs a "screen" beside it.</source>
        <translation>它需要同时给出 "screen"。</translation>
    </message>
    <message>
        <source>It needs the app as it is when first installed. Run with --reset clear.</source>
        <translation>它要求应用处于刚安装时的状态。请加上 --reset clear 运行。</translation>
    </message>
    <message>
        <source>It reads no input, so it is only tried a few times.</source>
        <translation>它不读取任何输入，因此只尝试几次。</translation>
    </message>
    <message>
        <source>It replaces the login and the rules that are kept for this app.</source>
        <translation>它将替换为此应用保存的登录步骤和规则。</translation>
    </message>
    <message numerus="yes">
        <source>It runs %1 of %n def-use path(s).</source>
        <translation><numerusform>运行 %n 条定义-使用路径中的 %1 条。</numerusform></translation>
    </message>
    <message>
        <source>It runs next, and its outcome joins the model.</source>
        <translation>它将紧接着运行，其结果会加入模型。</translation>
    </message>
    <message>
        <source>It runs this program on your computer: %1</source>
        <translation>它会在你的电脑上运行此程序：%1</translation>
    </message>
    <message numerus="yes">
        <source>It takes %1 of %n transition(s).</source>
        <translation><numerusform>经过 %n 个跳转中的 %1 个。</numerusform></translation>
    </message>
    <message>
        <source>It uses %1, which is held back because %2. %3</source>
        <translation>它用到了 %1，而该控件已被避开，因为%2。%3</translation>
    </message>
    <message>
        <source>It was not tried, because the device is in trouble.</source>
        <translation>设备出现故障，因此未尝试。</translation>
    </message>
    <message>
        <source>It will be used, perhaps many times, in this run and in later runs of this app. What it does to the app's data or account cannot be undone from here.</source>
        <translation>本次及此应用以后的运行都会使用它，而且可能使用很多次。它对应用数据或账号造成的影响无法在这里撤销。</translation>
    </message>
    <message>
        <source>It worked, and then stopped working.</source>
        <translation>起初有效，后来不再有效。</translation>
    </message>
    <message>
        <source>Its APKs are missing; packaging/resident.sh fetches them.</source>
        <translation>缺少它的 APK；packaging/resident.sh 可以获取。</translation>
    </message>
    <message>
        <source>Its apps appear here once the device is ready.</source>
        <translation>设备就绪后，其应用会显示在这里。</translation>
    </message>
    <message>
        <source>Its brackets do not pair up.</source>
        <translation>括号不配对。</translation>
    </message>
    <message numerus="yes">
        <source>Its length is %1 times the lower bound of %n step(s).</source>
        <translation><numerusform>其长度是下界（%n 步）的 %1 倍。</numerusform></translation>
    </message>
    <message>
        <source>Its screen is locked.</source>
        <translation>屏幕已锁定。</translation>
    </message>
    <message>
        <source>Its server did not answer.</source>
        <translation>它的服务没有响应。</translation>
    </message>
    <message>
        <source>Its server ended at once: %1</source>
        <translation>它的服务立即退出了：%1</translation>
    </message>
    <message>
        <source>Its server refused to begin a session.</source>
        <translation>它的服务拒绝开始会话。</translation>
    </message>
    <message>
        <source>Its server stopped answering.</source>
        <translation>它的服务不再响应。</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>JUnit XML</source>
        <translation>JUnit XML</translation>
    </message>
    <message>
        <source>JUnit XML (*.xml)</source>
        <translation>JUnit XML (*.xml)</translation>
    </message>
    <message>
        <source>JaCoCo XML</source>
        <translation>JaCoCo XML</translation>
    </message>
    <message>
        <source>Joins sessions of one app into a new one.</source>
        <translation>将同一应用的多个会话合并为新会话。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Keep the current screen in sight</source>
        <translation>让当前界面保持可见</translation>
    </message>
    <message>
        <source>Keep the on-screen content</source>
        <translation>保留界面上的内容</translation>
    </message>
    <message>
        <source>Keeps the on-screen content of a physical phone.</source>
        <translation>保留真机界面上的内容。</translation>
    </message>
    <message>
        <source>Keeps the screenshots and on-screen content of a physical phone.</source>
        <translation>保留真机的截图和屏幕内容。</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>关键词</translation>
    </message>
    <message>
        <source>Keywords for %1: %2</source>
        <translation>%1 的关键词：%2</translation>
    </message>
    <message>
        <source>Keywords that give a field this domain: %1</source>
        <translation>使输入框归入此输入域的关键词：%1</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>已杀死</translation>
    </message>
    <message>
        <source>Kills per test</source>
        <translation>每个测试的杀死数</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>LAND's similarity</source>
        <translation>LAND 的相似度</translation>
    </message>
    <message>
        <source>LAND's threshold</source>
        <translation>LAND 的阈值</translation>
    </message>
    <message>
        <source>LIKE is for text, and '%1' holds numbers.</source>
        <translation>LIKE 用于文本，而“%1”的值是数字。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Labels the methods whose instructions mention this, such as Camera.</source>
        <translation>为指令中提到此内容（如 Camera）的方法加上标签。</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言 / Language(&amp;G)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Launch the app and run these steps</source>
        <translation>启动应用并执行这些步骤</translation>
    </message>
    <message>
        <source>Launching %1</source>
        <translation>正在启动 %1</translation>
    </message>
    <message>
        <source>Lay a CSV or JSON file over this dictionary</source>
        <translation>将 CSV 或 JSON 文件叠加到此词典上</translation>
    </message>
    <message>
        <source>Lay another session over this one</source>
        <translation>将另一个会话叠加到当前会话上</translation>
    </message>
    <message>
        <source>Lay the model out afresh</source>
        <translation>重新排布模型</translation>
    </message>
    <message>
        <source>Leave it out of the run</source>
        <translation>本次运行不执行它</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Leaving %1</source>
        <translation>正在离开 %1</translation>
    </message>
    <message>
        <source>Left changed</source>
        <translation>未还原</translation>
    </message>
    <message>
        <source>Left changed:</source>
        <translation>未还原：</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>已略去：%1</translation>
    </message>
    <message>
        <source>Left out: %1, because it needs the app's data erased; see --reset.</source>
        <translation>已略去：%1，因为它需要清除应用数据；参见 --reset。</translation>
    </message>
    <message>
        <source>Left to do:</source>
        <translation>尚待完成：</translation>
    </message>
    <message>
        <source>Lists devices and says what stands in the way of a run.</source>
        <translation>列出设备，并说明有什么妨碍运行。</translation>
    </message>
    <message>
        <source>Lists what changed between two sessions' models.</source>
        <translation>列出两个会话的模型之间的变更。</translation>
    </message>
    <message>
        <source>Live screen</source>
        <translation>实时屏幕</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Login steps</source>
        <translation>登录步骤</translation>
    </message>
    <message>
        <source>Login steps, rules and pinned values.</source>
        <translation>登录步骤、规则和固定值。</translation>
    </message>
    <message>
        <source>Login:</source>
        <translation>登录：</translation>
    </message>
    <message>
        <source>Long-press %1</source>
        <translation>长按 %1</translation>
    </message>
    <message>
        <source>Look %1 of %2</source>
        <translation>形态 %1 / %2</translation>
    </message>
    <message>
        <source>Looks for what %1 changes.</source>
        <translation>查找%1改变了什么。</translation>
    </message>
    <message>
        <source>Looks whether %1 is kept.</source>
        <translation>查看%1是否被保存。</translation>
    </message>
    <message>
        <source>Lower the strength, or use fewer inputs or values.</source>
        <translation>请降低强度，或减少输入或取值。</translation>
    </message>
    <message>
        <source>Make APKs from an app bundle with bundletool first.</source>
        <translation>请先用 bundletool 从 App Bundle 生成 APK。</translation>
    </message>
    <message>
        <source>Make one of this screen's looks a screen of its own</source>
        <translation>把此界面的一种形态拆成独立界面</translation>
    </message>
    <message>
        <source>Makes a copy of an app that reports its code coverage.</source>
        <translation>生成会报告代码覆盖率的应用副本。</translation>
    </message>
    <message>
        <source>Map an Android app</source>
        <translation>绘制 Android 应用的地图</translation>
    </message>
    <message>
        <source>Mark actions with &lt;&lt;d(x)&gt;&gt;, &lt;&lt;u(x)&gt;&gt; and &lt;&lt;cu(x)&gt;&gt;.</source>
        <translation>请用 &lt;&lt;d(x)&gt;&gt;、&lt;&lt;u(x)&gt;&gt; 和 &lt;&lt;cu(x)&gt;&gt; 标注动作。</translation>
    </message>
    <message>
        <source>Measure code coverage</source>
        <translation>测量代码覆盖率</translation>
    </message>
    <message>
        <source>Measures how many seeded faults the generated suites find.</source>
        <translation>衡量生成的测试套件能发现多少植入的缺陷。</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Merge screens</source>
        <translation>合并界面</translation>
    </message>
    <message>
        <source>Merge with</source>
        <translation>合并到</translation>
    </message>
    <message>
        <source>Merge with…</source>
        <translation>合并到…</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Methods that mention one of these words get it as a label, which tests can aim at</source>
        <translation>提到这些词之一的方法会以它为标签，测试可以以标签为目标</translation>
    </message>
    <message>
        <source>Methods: %1.</source>
        <translation>方法：%1。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Mode, budget and the other options of the next run</source>
        <translation>下次运行的模式、预算和其他选项</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>More devices</source>
        <translation>更多设备</translation>
    </message>
    <message>
        <source>More packages</source>
        <translation>更多包</translation>
    </message>
    <message>
        <source>Most def-use paths</source>
        <translation>定义-使用路径上限</translation>
    </message>
    <message>
        <source>Most gain first</source>
        <translation>收益优先</translation>
    </message>
    <message>
        <source>Move it away, or choose another folder.</source>
        <translation>请将其移走，或选择其他文件夹。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Name an app with --app.</source>
        <translation>请用 --app 指定应用。</translation>
    </message>
    <message>
        <source>Name one with --format: %1.</source>
        <translation>请用 --format 指定一种：%1。</translation>
    </message>
    <message>
        <source>Name the packages of its code with --include, or take them all with --include '*'.</source>
        <translation>请用 --include 指定其代码所在的包，或用 --include '*' 包含全部。</translation>
    </message>
    <message>
        <source>Name the widget by its label or its id. For a one-time code or a CAPTCHA, choose “Ask me”, and the run pauses there.</source>
        <translation>用标签或 ID 指定控件。遇到一次性验证码或人机验证时，请选择“询问我”，运行会在那里暂停。</translation>
    </message>
    <message>
        <source>Neighbours only</source>
        <translation>仅显示相邻界面</translation>
    </message>
    <message>
        <source>Never accept the host's key.</source>
        <translation>始终不接受主机的密钥。</translation>
    </message>
    <message>
        <source>Never touch</source>
        <translation>从不触碰</translation>
    </message>
    <message>
        <source>New domain %1: %2</source>
        <translation>新输入域 %1：%2</translation>
    </message>
    <message>
        <source>No %1 is open here.</source>
        <translation>此处没有未闭合的 %1。</translation>
    </message>
    <message>
        <source>No adb server answers at %1.</source>
        <translation>%1 上没有 adb 服务响应。</translation>
    </message>
    <message>
        <source>No adb server is running, and the adb program was not found.</source>
        <translation>没有正在运行的 adb 服务，也找不到 adb 程序。</translation>
    </message>
    <message>
        <source>No app has that in its name.</source>
        <translation>没有名称包含该内容的应用。</translation>
    </message>
    <message>
        <source>No app is chosen.</source>
        <translation>未选择应用。</translation>
    </message>
    <message>
        <source>No app was chosen.</source>
        <translation>未选择应用。</translation>
    </message>
    <message>
        <source>No crash or hang was seen.</source>
        <translation>未发现崩溃或无响应。</translation>
    </message>
    <message>
        <source>No device is attached.</source>
        <translation>没有已连接的设备。</translation>
    </message>
    <message>
        <source>No device is.</source>
        <translation>当前没有任何设备连接。</translation>
    </message>
    <message>
        <source>No difference.</source>
        <translation>没有差异。</translation>
    </message>
    <message>
        <source>No domain</source>
        <translation>无输入域</translation>
    </message>
    <message>
        <source>No domain fits %1 on %2, so it was filled with free text.</source>
        <translation>没有输入域适合 %2 上的 %1，因此填入了自由文本。</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>No row has those words.</source>
        <translation>没有包含这些词的行。</translation>
    </message>
    <message>
        <source>No row is left by the forbidden combinations numbered %1.</source>
        <translation>编号为 %1 的禁止组合排除了所有的行。</translation>
    </message>
    <message>
        <source>No row satisfies this constraint.</source>
        <translation>没有任何一行满足此约束。</translation>
    </message>
    <message>
        <source>No screen matches</source>
        <translation>没有匹配的界面</translation>
    </message>
    <message>
        <source>No screen of %1 could be read.</source>
        <translation>无法读取 %1 的任何界面。</translation>
    </message>
    <message>
        <source>No state of the app with a hierarchy is called '%1'.</source>
        <translation>应用中没有名为“%1”且带有层级的状态。</translation>
    </message>
    <message>
        <source>No transition of the session has run code with the label %1.</source>
        <translation>会话中没有任何跳转执行过带标签 %1 的代码。</translation>
    </message>
    <message>
        <source>No values were chosen, because a condition or a calculation is not a formula.</source>
        <translation>未选取任何值，因为有条件或计算不是公式。</translation>
    </message>
    <message>
        <source>No, only browse</source>
        <translation>不可以，只浏览</translation>
    </message>
    <message>
        <source>Non-determinism: how often a satisfied guard does nothing. The thesis has 0,0.01,0.05,0.1.</source>
        <translation>不确定性：守卫条件满足却没有效果的频率。原论文为 0,0.01,0.05,0.1。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Not a use</source>
        <translation>不算使用</translation>
    </message>
    <message>
        <source>Not reached (%1)</source>
        <translation>未到达（%1）</translation>
    </message>
    <message>
        <source>Not ready.</source>
        <translation>未就绪。</translation>
    </message>
    <message>
        <source>Not replayed.</source>
        <translation>未回放。</translation>
    </message>
    <message>
        <source>Nothing is named '%1'.</source>
        <translation>没有名为“%1”的项。</translation>
    </message>
    <message>
        <source>Nothing was held back or left undone.</source>
        <translation>没有避开或未完成的内容。</translation>
    </message>
    <message>
        <source>On Debian or Ubuntu, run 'sudo apt install %1'. Elsewhere, install Java and set ANDROID_HOME to an Android SDK that has build tools.</source>
        <translation>在 Debian 或 Ubuntu 上请运行“sudo apt install %1”。在其他系统上，请安装 Java，并将 ANDROID_HOME 设为含构建工具的 Android SDK。</translation>
    </message>
    <message>
        <source>On exit, write the apps' truth and what was reached.</source>
        <translation>退出时写出各应用的真实模型及已到达的内容。</translation>
    </message>
    <message>
        <source>Once forms have been filled in, this lists where their values go.</source>
        <translation>填写过表单后，这里会列出各个值的去向。</translation>
    </message>
    <message>
        <source>One looks like com.example.app.</source>
        <translation>包名形如 com.example.app。</translation>
    </message>
    <message>
        <source>One of %1. By default, what the extension stands for.</source>
        <translation>以下之一：%1。默认由扩展名决定。</translation>
    </message>
    <message>
        <source>One page with the graph, crashes, coverage and gaps.</source>
        <translation>单个页面，包含跳转图、崩溃、覆盖率和遗漏项。</translation>
    </message>
    <message>
        <source>Only sessions of one app can be merged.</source>
        <translation>只有同一应用的会话才能合并。</translation>
    </message>
    <message>
        <source>Only the app's own code is measured, and these packages; * is all</source>
        <translation>只测量应用自己的代码和这些包；* 表示全部</translation>
    </message>
    <message>
        <source>Open a profile</source>
        <translation>打开配置档</translation>
    </message>
    <message>
        <source>Open a profile…</source>
        <translation>打开配置档…</translation>
    </message>
    <message>
        <source>Open a session to look at, export or resume</source>
        <translation>打开会话以查看、导出或恢复</translation>
    </message>
    <message>
        <source>Open a session…</source>
        <translation>打开会话…</translation>
    </message>
    <message>
        <source>Open a virtual app…</source>
        <translation>打开虚拟应用…</translation>
    </message>
    <message>
        <source>Open an APK</source>
        <translation>打开 APK</translation>
    </message>
    <message>
        <source>Open an APK…</source>
        <translation>打开 APK…</translation>
    </message>
    <message>
        <source>Open it to resume it, or choose another session file under Advanced.</source>
        <translation>打开它以恢复，或在“高级”中选择另一个会话文件。</translation>
    </message>
    <message>
        <source>Open or save the profile</source>
        <translation>打开或保存配置档</translation>
    </message>
    <message>
        <source>Open the folder that holds the session</source>
        <translation>打开会话所在的文件夹</translation>
    </message>
    <message>
        <source>Open the session in the window, resume it and take over.</source>
        <translation>请在窗口中打开会话，恢复运行并接管。</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>选项 %1</translation>
    </message>
    <message>
        <source>Options for generating</source>
        <translation>生成选项</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>选项…</translation>
    </message>
    <message>
        <source>Or drop an APK on this window. With one, code coverage can be measured too.</source>
        <translation>或将 APK 拖到此窗口。有了 APK 还可以测量代码覆盖率。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>应用外</translation>
    </message>
    <message>
        <source>Outside the app.</source>
        <translation>应用之外。</translation>
    </message>
    <message>
        <source>Over actions</source>
        <translation>按操作数</translation>
    </message>
    <message>
        <source>Over device time.</source>
        <translation>按设备时间。</translation>
    </message>
    <message>
        <source>Over simulated device time.</source>
        <translation>按仿真设备时间。</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>按时间</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>Package %1 is not installed on device %2.</source>
        <translation>设备 %2 上未安装 %1。</translation>
    </message>
    <message>
        <source>Panes</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Parameters and constraints in PICT's model language.</source>
        <translation>用 PICT 模型语言书写的参数和约束。</translation>
    </message>
    <message>
        <source>Passing through %1</source>
        <translation>正在经过 %1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Pause, and drive the phone by clicking its screen</source>
        <translation>暂停，并通过点击屏幕来操作手机</translation>
    </message>
    <message>
        <source>Per screen</source>
        <translation>按界面</translation>
    </message>
    <message>
        <source>Phone %1</source>
        <translation>手机 %1</translation>
    </message>
    <message>
        <source>Pick one of the phone's apps, or drop an APK on this window.</source>
        <translation>请选择手机上的应用，或将 APK 拖到此窗口。</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Pin a value for %1</source>
        <translation>为 %1 固定一个值</translation>
    </message>
    <message>
        <source>Pin a value…</source>
        <translation>固定一个值…</translation>
    </message>
    <message>
        <source>Pinned to one value.</source>
        <translation>已固定为一个值。</translation>
    </message>
    <message>
        <source>PlantUML</source>
        <translation>PlantUML</translation>
    </message>
    <message>
        <source>PlantUML (*.puml)</source>
        <translation>PlantUML (*.puml)</translation>
    </message>
    <message>
        <source>Plug in a phone or start an emulator, and choose it in the toolbar.</source>
        <translation>请连接手机或启动模拟器，并在工具栏中选择它。</translation>
    </message>
    <message>
        <source>Plug in a phone with USB debugging on, or start an emulator.</source>
        <translation>请连接一部已开启 USB 调试的手机，或启动模拟器。</translation>
    </message>
    <message>
        <source>Plug it in again, or choose another device.</source>
        <translation>请重新连接，或选择其他设备。</translation>
    </message>
    <message>
        <source>Plug it in again, or run 'adb reconnect offline'.</source>
        <translation>请重新插入设备，或运行“adb reconnect offline”。</translation>
    </message>
    <message>
        <source>Pose as a real phone, and not as an emulator.</source>
        <translation>表现为真机而不是模拟器。</translation>
    </message>
    <message>
        <source>Press Enter</source>
        <translation>按回车</translation>
    </message>
    <message>
        <source>Press Enter in %1</source>
        <translation>在 %1 中按回车</translation>
    </message>
    <message>
        <source>Press Record and sign in on the live screen. The steps then run whenever the app asks again. Secrets are kept by name only.</source>
        <translation>点击“录制”并在实时屏幕上登录。此后每当应用再次要求登录，就会执行这些步骤。机密值只保存名称。</translation>
    </message>
    <message>
        <source>Press Start, and the phone's screen shows here.</source>
        <translation>点击“开始”后，这里会显示手机屏幕。</translation>
    </message>
    <message>
        <source>Press Start. The rows tried on each screen, and what came of them, are listed here.</source>
        <translation>请点击“开始”。各界面上尝试过的行及其结果会列在这里。</translation>
    </message>
    <message>
        <source>Press the phone's Back</source>
        <translation>按手机的返回键</translation>
    </message>
    <message>
        <source>Prints a covering array for a PICT model.</source>
        <translation>为 PICT 模型输出覆盖数组。</translation>
    </message>
    <message>
        <source>Prints the changes as JSON.</source>
        <translation>以 JSON 输出变更。</translation>
    </message>
    <message>
        <source>Prints the domains of a .csv or .json file as JSON, sorted, so two files can be compared. Default: the built-in ones.</source>
        <translation>将 .csv 或 .json 文件中的输入域排序后输出为 JSON，便于比较两个文件。默认：内置输入域。</translation>
    </message>
    <message>
        <source>Prints the manual page, or the completion for bash.</source>
        <translation>输出手册页或 bash 补全脚本。</translation>
    </message>
    <message>
        <source>Probe the data flow</source>
        <translation>试探数据流</translation>
    </message>
    <message numerus="yes">
        <source>Probed %n method(s) of %1 in %2 ms.</source>
        <translation><numerusform>已为 %1 的 %n 个方法插入探针，用时 %2 毫秒。</numerusform></translation>
    </message>
    <message>
        <source>Probes: %1.</source>
        <translation>试探：%1。</translation>
    </message>
    <message>
        <source>Probe…</source>
        <translation>试探…</translation>
    </message>
    <message>
        <source>Probing…</source>
        <translation>正在试探…</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>配置档</translation>
    </message>
    <message>
        <source>Profiles (*.json)</source>
        <translation>配置档 (*.json)</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Put back what an unfinished run had changed on device %1.</source>
        <translation>已还原上次未完成的运行在设备 %1 上所做的改动。</translation>
    </message>
    <message>
        <source>Put every pane back</source>
        <translation>将所有面板放回原位</translation>
    </message>
    <message>
        <source>Put quotation marks round a cell that holds a comma or a semicolon.</source>
        <translation>含逗号或分号的单元格请用引号括起来。</translation>
    </message>
    <message>
        <source>Put the number in quotes.</source>
        <translation>请给数字加上引号。</translation>
    </message>
    <message>
        <source>Put the screens of each activity in a box</source>
        <translation>把每个 Activity 的界面放进一个框</translation>
    </message>
    <message>
        <source>Put this screen, and those behind it, first</source>
        <translation>优先探索此界面及其后的界面</translation>
    </message>
    <message>
        <source>Put this screen, and those it leads to, before all others</source>
        <translation>最先探索此界面及其通向的界面</translation>
    </message>
    <message>
        <source>Putting the app's switches back. Stop again to leave them.</source>
        <translation>正在还原应用的开关。再次停止则不再还原。</translation>
    </message>
    <message>
        <source>Putting the phone back…</source>
        <translation>正在还原手机…</translation>
    </message>
    <message>
        <source>Quit; a run can be resumed later</source>
        <translation>退出；运行可以稍后恢复</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Random, as long</source>
        <translation>随机，等长</translation>
    </message>
    <message>
        <source>Reaches %1.</source>
        <translation>到达 %1。</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>Reading the device's apps…</source>
        <translation>正在读取设备上的应用…</translation>
    </message>
    <message>
        <source>Reads an APK's manifest, and builds a profile from it.</source>
        <translation>读取 APK 的清单文件，并据此生成配置档。</translation>
    </message>
    <message>
        <source>Ready.</source>
        <translation>已就绪。</translation>
    </message>
    <message>
        <source>Real waiting as a fraction of device time.</source>
        <translation>实际等待时间占设备时间的比例。</translation>
    </message>
    <message>
        <source>Rearrange the panes</source>
        <translation>重新排列面板</translation>
    </message>
    <message>
        <source>Recent sessions</source>
        <translation>最近的会话</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>Recording. Save once you are signed in.</source>
        <translation>正在录制。登录成功后请保存。</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>重做%1</translation>
    </message>
    <message>
        <source>Redo it</source>
        <translation>重做该编辑</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>Relaunch</source>
        <translation>重新启动</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>解决办法</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove it in the Rules tab first.</source>
        <translation>请先在“规则”标签页中移除它。</translation>
    </message>
    <message>
        <source>Remove or loosen one of them.</source>
        <translation>请移除或放宽其中之一。</translation>
    </message>
    <message>
        <source>Remove that rule from the profile.</source>
        <translation>请从配置档中移除该规则。</translation>
    </message>
    <message>
        <source>Remove the quotes.</source>
        <translation>请去掉引号。</translation>
    </message>
    <message>
        <source>Remove the resident driver</source>
        <translation>移除常驻驱动</translation>
    </message>
    <message>
        <source>Remove the selected rule</source>
        <translation>移除所选规则</translation>
    </message>
    <message>
        <source>Remove the selected step</source>
        <translation>移除所选步骤</translation>
    </message>
    <message>
        <source>Removed the resident driver from device %1.</source>
        <translation>已从设备 %1 移除常驻驱动。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Rename screen</source>
        <translation>重命名界面</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Repeat these steps whenever the app asks to sign in</source>
        <translation>每当应用要求登录时重复这些步骤</translation>
    </message>
    <message>
        <source>Repeats steps %1 to %2 of the session.</source>
        <translation>重复会话的第 %1 至 %2 步。</translation>
    </message>
    <message>
        <source>Reproduced %1 of %2.</source>
        <translation>%2 次中复现 %1 次。</translation>
    </message>
    <message>
        <source>Reproducing a crash</source>
        <translation>正在复现崩溃</translation>
    </message>
    <message>
        <source>Reruns the thesis's experiments, for any strategy.</source>
        <translation>用任意策略重做原论文的实验。</translation>
    </message>
    <message>
        <source>Reset by</source>
        <translation>重置方式</translation>
    </message>
    <message>
        <source>Reset command</source>
        <translation>重置命令</translation>
    </message>
    <message>
        <source>Reset command…</source>
        <translation>重置命令…</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>Resident</source>
        <translation>常驻</translation>
    </message>
    <message>
        <source>Resident: faster, opens ports</source>
        <translation>常驻：更快，会开放端口</translation>
    </message>
    <message>
        <source>Restore the built-in dictionary</source>
        <translation>恢复内置词典</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Resume the session with --mode test, or turn it back off.</source>
        <translation>请用 --mode test 恢复会话，或手动将它关回去。</translation>
    </message>
    <message>
        <source>Resume the session with --mode test, or turn it back on.</source>
        <translation>请用 --mode test 恢复会话，或手动将它重新打开。</translation>
    </message>
    <message>
        <source>Resume the session.</source>
        <translation>请恢复该会话。</translation>
    </message>
    <message>
        <source>Risky controls</source>
        <translation>有风险的控件</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Rows already run, in the output's format. Prints only the rows to add.</source>
        <translation>已运行过的行，格式与输出相同。只输出需要补充的行。</translation>
    </message>
    <message>
        <source>Rows for and against</source>
        <translation>支持与不符的行</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Rules and logins are kept for an app, and none is chosen.</source>
        <translation>规则和登录步骤按应用保存，但尚未选择应用。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Run a program before each clean start</source>
        <translation>每次全新启动前运行一个程序</translation>
    </message>
    <message>
        <source>Run it next, or again</source>
        <translation>下一个运行它，或再运行一次</translation>
    </message>
    <message>
        <source>Run one row, then pause</source>
        <translation>运行一行后暂停</translation>
    </message>
    <message>
        <source>Run the forms on a device, to see where their values go</source>
        <translation>在设备上运行表单，查看其值的去向</translation>
    </message>
    <message>
        <source>Run the suite on a device</source>
        <translation>在设备上运行测试套件</translation>
    </message>
    <message>
        <source>Run the tests</source>
        <translation>运行测试</translation>
    </message>
    <message>
        <source>Run this row</source>
        <translation>运行此行</translation>
    </message>
    <message>
        <source>Run with %1, or allow it in the profile.</source>
        <translation>请加上 %1 运行，或在配置档中允许它。</translation>
    </message>
    <message>
        <source>Run, skip, add or copy rows</source>
        <translation>运行、跳过、添加或复制行</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行次数</translation>
    </message>
    <message numerus="yes">
        <source>Runs %n def-use path(s), of %1.</source>
        <translation><numerusform>运行 %1 的 %n 条定义-使用路径。</numerusform></translation>
    </message>
    <message>
        <source>Runs a generated suite.</source>
        <translation>运行生成的测试套件。</translation>
    </message>
    <message>
        <source>Run…</source>
        <translation>运行…</translation>
    </message>
    <message>
        <source>SCXML</source>
        <translation>SCXML</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG 图片</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>采样</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save a &amp;copy…</source>
        <translation>保存副本(&amp;C)…</translation>
    </message>
    <message>
        <source>Save a copy of the session</source>
        <translation>保存会话的副本</translation>
    </message>
    <message>
        <source>Save a device report…</source>
        <translation>保存设备报告…</translation>
    </message>
    <message>
        <source>Save as the login</source>
        <translation>保存为登录步骤</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>请将其保存为 UTF-8。</translation>
    </message>
    <message>
        <source>Save it as plain text.</source>
        <translation>请将其保存为纯文本。</translation>
    </message>
    <message>
        <source>Save results…</source>
        <translation>保存结果…</translation>
    </message>
    <message>
        <source>Save the next run as</source>
        <translation>将下次运行保存为</translation>
    </message>
    <message>
        <source>Save the profile</source>
        <translation>保存配置档</translation>
    </message>
    <message>
        <source>Save the profile…</source>
        <translation>保存配置档…</translation>
    </message>
    <message>
        <source>Save the results</source>
        <translation>保存结果</translation>
    </message>
    <message>
        <source>Save this dictionary as CSV or JSON</source>
        <translation>将此词典保存为 CSV 或 JSON</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n step(s) as the login. You can try it in the Login tab.</source>
        <translation><numerusform>已将 %n 个步骤保存为登录步骤。可在“登录”标签页中试运行。</numerusform></translation>
    </message>
    <message>
        <source>Saved a copy as %1.</source>
        <translation>副本已保存为 %1。</translation>
    </message>
    <message>
        <source>Saved picture. Back to live</source>
        <translation>已保存的画面。返回实时</translation>
    </message>
    <message>
        <source>Saved picture. Follow the phone</source>
        <translation>已保存的画面。跟随手机</translation>
    </message>
    <message>
        <source>Saved the profile to %1.</source>
        <translation>已将配置档保存到 %1。</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>界面</translation>
    </message>
    <message>
        <source>Screen identity</source>
        <translation>界面判定</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>界面</translation>
    </message>
    <message>
        <source>Screens and guards</source>
        <translation>界面与守卫条件</translation>
    </message>
    <message>
        <source>Screens in a model. The thesis has 10,20,50.</source>
        <translation>模型中的界面数。原论文为 10,20,50。</translation>
    </message>
    <message>
        <source>Screens, inputs, transitions, guards and crashes, for scripts.</source>
        <translation>界面、输入、跳转、守卫条件和崩溃，供脚本使用。</translation>
    </message>
    <message>
        <source>Screens: %1. Transitions: %2. Confirmed guards: %3. Crashes: %4.</source>
        <translation>界面：%1。跳转：%2。已确认的守卫条件：%3。崩溃：%4。</translation>
    </message>
    <message>
        <source>Scripts erase the app's data before each test</source>
        <translation>脚本在每个测试前清除应用数据</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>滚动</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>向下滚动</translation>
    </message>
    <message>
        <source>Search the model</source>
        <translation>在模型中搜索</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>See '%1 --help'.</source>
        <translation>参见“%1 --help”。</translation>
    </message>
    <message>
        <source>See 'droidatlas --help' for what works without one.</source>
        <translation>无需显示器的功能参见“droidatlas --help”。</translation>
    </message>
    <message>
        <source>See 'droidatlas --help'.</source>
        <translation>参见“droidatlas --help”。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Seeds the search.</source>
        <translation>搜索的随机种子。</translation>
    </message>
    <message numerus="yes">
        <source>Seen %n time(s).</source>
        <translation><numerusform>出现 %n 次。</numerusform></translation>
    </message>
    <message>
        <source>Select a screen to see all of its links</source>
        <translation>选择界面以查看它的所有连线</translation>
    </message>
    <message>
        <source>Serves a virtual phone on 127.0.0.1 for “adb connect”, and prints its port.</source>
        <translation>在 127.0.0.1 上提供一部可供“adb connect”的虚拟手机，并输出其端口。</translation>
    </message>
    <message>
        <source>Session file</source>
        <translation>会话文件</translation>
    </message>
    <message>
        <source>Sessions (*.atlas)</source>
        <translation>会话 (*.atlas)</translation>
    </message>
    <message>
        <source>Sessions (*.atlas);;All files (*)</source>
        <translation>会话 (*.atlas);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Sessions of one app. Where they disagree, the earlier wins.</source>
        <translation>同一应用的多个会话。有冲突时以靠前的为准。</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>将 %1 设为 %2</translation>
    </message>
    <message>
        <source>Set %1 to the secret %2</source>
        <translation>将 %1 设为机密值 %2</translation>
    </message>
    <message>
        <source>Set %1 to “%2”</source>
        <translation>将 %1 设为“%2”</translation>
    </message>
    <message>
        <source>Set ANDROID_ADB_SERVER_PORT to the server's port, or to a free one.</source>
        <translation>请将 ANDROID_ADB_SERVER_PORT 设为该服务的端口或一个空闲端口。</translation>
    </message>
    <message>
        <source>Set a value</source>
        <translation>设置值</translation>
    </message>
    <message>
        <source>Set the environment variable of that name.</source>
        <translation>请设置同名的环境变量。</translation>
    </message>
    <message>
        <source>Set them for this screen alone</source>
        <translation>仅为此界面设置</translation>
    </message>
    <message>
        <source>Set up the login</source>
        <translation>设置登录</translation>
    </message>
    <message>
        <source>Several devices are attached: %1.</source>
        <translation>连接了多台设备：%1。</translation>
    </message>
    <message>
        <source>Several devices share one model and one plan</source>
        <translation>多台设备共用一个模型和一份计划</translation>
    </message>
    <message>
        <source>Several files open together only as the APKs of a split app.</source>
        <translation>只有拆分应用的多个 APK 才能一起打开。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Show every other option of the explore command</source>
        <translation>显示 explore 命令的其余所有选项</translation>
    </message>
    <message>
        <source>Show in its &amp;folder</source>
        <translation>在文件夹中显示(&amp;F)</translation>
    </message>
    <message>
        <source>Show the concrete values instead of their classes</source>
        <translation>显示具体的值，而不是等价类</translation>
    </message>
    <message>
        <source>Show the findings</source>
        <translation>查看发现</translation>
    </message>
    <message>
        <source>Show the rules</source>
        <translation>显示规则</translation>
    </message>
    <message>
        <source>Show the selected screen and those next to it</source>
        <translation>显示所选界面及其相邻界面</translation>
    </message>
    <message>
        <source>Show the whole graph</source>
        <translation>显示整张图</translation>
    </message>
    <message>
        <source>Show the whole model</source>
        <translation>显示整个模型</translation>
    </message>
    <message>
        <source>Show this session alone</source>
        <translation>只显示当前会话</translation>
    </message>
    <message>
        <source>Shows a dictionary of domains, or suggests new ones.</source>
        <translation>显示输入域词典，或建议新的输入域。</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Shows what the explorer makes of saved hierarchy dumps.</source>
        <translation>显示探索器对已保存的层级转储的解读。</translation>
    </message>
    <message>
        <source>Shows where each input is defined and used.</source>
        <translation>显示每个输入在哪里定义和使用。</translation>
    </message>
    <message>
        <source>Sign out, delete, pay, call and send</source>
        <translation>退出登录、删除、付款、拨号和发送</translation>
    </message>
    <message>
        <source>Signing in</source>
        <translation>正在登录</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>相似度</translation>
    </message>
    <message>
        <source>Simplify them, or remove some.</source>
        <translation>请简化约束，或移除一部分。</translation>
    </message>
    <message>
        <source>Simulated device time: %1.</source>
        <translation>仿真设备时间：%1。</translation>
    </message>
    <message>
        <source>Simulated methods: %1.</source>
        <translation>仿真方法：%1。</translation>
    </message>
    <message>
        <source>Simulated minutes a run</source>
        <translation>每次运行的仿真分钟数</translation>
    </message>
    <message>
        <source>Simulated runs at a time. Default: one for each core.</source>
        <translation>同时进行的仿真运行数。默认：每个核心一个。</translation>
    </message>
    <message>
        <source>Skip this row</source>
        <translation>跳过此行</translation>
    </message>
    <message>
        <source>Slow enough to watch</source>
        <translation>慢速，便于观看</translation>
    </message>
    <message>
        <source>Special characters</source>
        <translation>特殊字符</translation>
    </message>
    <message>
        <source>Special characters, the seed, and the most paths</source>
        <translation>特殊字符、随机种子和路径上限</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Split it if it stands for several screens, or take over to try them.</source>
        <translation>如果它代表多个界面，请拆分它；或者接管后手动尝试。</translation>
    </message>
    <message>
        <source>Split off</source>
        <translation>要拆出的形态</translation>
    </message>
    <message>
        <source>Split screen</source>
        <translation>拆分界面</translation>
    </message>
    <message>
        <source>Split the longest into simpler ones.</source>
        <translation>请把最长的约束拆成更简单的几条。</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>拆分…</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>堆栈</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Start a new session</source>
        <translation>开始新会话</translation>
    </message>
    <message>
        <source>Start a run or open a session, and its coverage is charted here.</source>
        <translation>开始运行或打开会话后，这里会绘出覆盖率。</translation>
    </message>
    <message>
        <source>Start a run or open a session, and the app's screens appear here.</source>
        <translation>开始运行或打开会话后，应用的界面会显示在这里。</translation>
    </message>
    <message>
        <source>Start exploring</source>
        <translation>开始探索</translation>
    </message>
    <message>
        <source>Start from the original APK.</source>
        <translation>请使用原始 APK。</translation>
    </message>
    <message>
        <source>Start it, or check ADB_SERVER_SOCKET, ANDROID_ADB_SERVER_ADDRESS and ANDROID_ADB_SERVER_PORT.</source>
        <translation>请启动它，或检查 ADB_SERVER_SOCKET、ANDROID_ADB_SERVER_ADDRESS 和 ANDROID_ADB_SERVER_PORT。</translation>
    </message>
    <message>
        <source>Start or resume one first.</source>
        <translation>请先开始或恢复一次运行。</translation>
    </message>
    <message>
        <source>Start, pause or carry on exploring</source>
        <translation>开始、暂停或继续探索</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>States found</source>
        <translation>发现的状态</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>verb</comment>
        <translation>单步</translation>
    </message>
    <message>
        <source>Step %1 and the rest of its run</source>
        <translation>第 %1 步及该次运行的其余步骤</translation>
    </message>
    <message>
        <source>Step %1, %2: expected %3; found %4.</source>
        <translation>第 %1 步，%2：预期 %3；实际 %4。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤数</translation>
    </message>
    <message>
        <source>Stock: installs nothing</source>
        <translation>原生：不安装任何东西</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>停止对比</translation>
    </message>
    <message>
        <source>Stop generating or running</source>
        <translation>停止生成或运行</translation>
    </message>
    <message>
        <source>Stop it before you open something else.</source>
        <translation>请先停止它，再打开其他内容。</translation>
    </message>
    <message>
        <source>Stop marking the graph</source>
        <translation>不再在图中标记</translation>
    </message>
    <message>
        <source>Stop probing</source>
        <translation>停止试探</translation>
    </message>
    <message>
        <source>Stop the Appium, Maestro, uiautomator2 or instrumented test that runs there.</source>
        <translation>请停止该设备上运行的 Appium、Maestro、uiautomator2 或插桩测试。</translation>
    </message>
    <message>
        <source>Stop the app and launch it again</source>
        <translation>停止应用并重新启动</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Strength %1</source>
        <translation>强度 %1</translation>
    </message>
    <message>
        <source>Strength %1 gives %2 combinations or more, and the limit is %3.</source>
        <translation>强度 %1 会产生至少 %2 个组合，而上限是 %3。</translation>
    </message>
    <message>
        <source>Strength %1 needs %2 rows or more, and the limit is %3.</source>
        <translation>强度 %1 至少需要 %2 行，而上限是 %3。</translation>
    </message>
    <message>
        <source>Strength and constraints of %1</source>
        <translation>%1 的强度与约束</translation>
    </message>
    <message>
        <source>Strength and constraints…</source>
        <translation>强度与约束…</translation>
    </message>
    <message>
        <source>Studying %1</source>
        <translation>正在研究 %1</translation>
    </message>
    <message>
        <source>Suggest domains from an app</source>
        <translation>根据应用建议输入域</translation>
    </message>
    <message>
        <source>Suggested domains</source>
        <translation>建议的输入域</translation>
    </message>
    <message>
        <source>Suggest…</source>
        <translation>建议…</translation>
    </message>
    <message>
        <source>Suit the device</source>
        <translation>视设备而定</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>测试套件</translation>
    </message>
    <message>
        <source>Survived (%1): %2</source>
        <translation>存活（%1）：%2</translation>
    </message>
    <message>
        <source>Swipe</source>
        <translation>滑动</translation>
    </message>
    <message>
        <source>Switch between the start page and the panes</source>
        <translation>在起始页和面板之间切换</translation>
    </message>
    <message>
        <source>Take back this screen's name, merges and splits</source>
        <translation>撤回对此界面的命名、合并和拆分</translation>
    </message>
    <message>
        <source>Take in the steps made since</source>
        <translation>纳入此后执行的步骤</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>接管</translation>
    </message>
    <message>
        <source>Take over, and keep what you do as the login</source>
        <translation>接管手机，并把你的操作保存为登录步骤</translation>
    </message>
    <message>
        <source>Take over, do what the app asks, and then press Continue.</source>
        <translation>请接管手机，按应用的要求操作，然后点击“继续”。</translation>
    </message>
    <message>
        <source>Take over, sign in, and save that as the login.</source>
        <translation>请接管并登录，然后将其保存为登录步骤。</translation>
    </message>
    <message>
        <source>Take the login and rules from a file</source>
        <translation>从文件读取登录步骤和规则</translation>
    </message>
    <message>
        <source>Take the phone here</source>
        <translation>让手机前往此界面</translation>
    </message>
    <message>
        <source>Take the phone there</source>
        <translation>让手机前往该界面</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n transition(s) of %1.</source>
        <translation><numerusform>经过 %1 的 %n 个跳转。</numerusform></translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>点击</translation>
    </message>
    <message>
        <source>Tap %1</source>
        <translation>点击 %1</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Test</source>
        <comment>mode</comment>
        <translation>测试</translation>
    </message>
    <message>
        <source>Test the app…</source>
        <translation>测试应用…</translation>
    </message>
    <message>
        <source>Testing fills and submits forms, flips switches and grants permissions.</source>
        <translation>测试模式会填写并提交表单、切换开关并授予权限。</translation>
    </message>
    <message>
        <source>Testing fills forms with junk and submits them, flips switches and grants permissions. Browsing only looks around, and submits nothing.</source>
        <translation>测试会用无意义的数据填写并提交表单、切换开关并授予权限。浏览只是查看，不提交任何内容。</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>文本 (*.txt)</translation>
    </message>
    <message>
        <source>Text for the phone</source>
        <translation>要输入到手机的文本</translation>
    </message>
    <message>
        <source>Text: %1</source>
        <translation>文本：%1</translation>
    </message>
    <message numerus="yes">
        <source>That is over %n pair(s) of runs; the worst has %1.
</source>
        <translation><numerusform>以上基于 %n 对运行；最差的一对为 %1。
</numerusform></translation>
    </message>
    <message>
        <source>That needs a run.</source>
        <translation>此操作需要有正在进行的运行。</translation>
    </message>
    <message>
        <source>The %1 driver would serve.</source>
        <translation>将使用 %1 驱动。</translation>
    </message>
    <message>
        <source>The API level.</source>
        <translation>API 级别。</translation>
    </message>
    <message>
        <source>The adb server answered: %1.</source>
        <translation>adb 服务的回复：%1。</translation>
    </message>
    <message>
        <source>The adb server at %1 did not answer.</source>
        <translation>%1 上的 adb 服务没有响应。</translation>
    </message>
    <message>
        <source>The app can place calls or send text messages by itself (%1). Test mode grants that when the app asks, so use a phone without a SIM card.</source>
        <translation>该应用可以自行拨打电话或发送短信（%1）。应用请求时，测试模式会授予该权限，因此请使用没有 SIM 卡的手机。</translation>
    </message>
    <message>
        <source>The app should accept these</source>
        <translation>应用应当接受这些值</translation>
    </message>
    <message>
        <source>The app to explore</source>
        <translation>要探索的应用</translation>
    </message>
    <message>
        <source>The app's APK could not be read, so activities and methods are not counted. %1 %2</source>
        <translation>无法读取应用的 APK，因此不统计 Activity 和方法。%1 %2</translation>
    </message>
    <message>
        <source>The app's English strings suggest nothing new.</source>
        <translation>应用的英文字符串中没有新的建议。</translation>
    </message>
    <message>
        <source>The app's data had not been erased, and the crash may depend on it.</source>
        <translation>当时未清除应用数据，崩溃可能与这些数据有关。</translation>
    </message>
    <message>
        <source>The app's data was not erased first.</source>
        <translation>事先未清除应用数据。</translation>
    </message>
    <message>
        <source>The array is longer than the limit of %1 characters.</source>
        <translation>数组超过了 %1 个字符的上限。</translation>
    </message>
    <message numerus="yes">
        <source>The budget covers about %n such form(s).</source>
        <translation><numerusform>预算大约够 %n 个这样的表单。</numerusform></translation>
    </message>
    <message>
        <source>The budget is used up, with %1.</source>
        <translation>预算已用完：%1。</translation>
    </message>
    <message>
        <source>The budget ran out before the model was complete.</source>
        <translation>模型尚未完整，预算已用完。</translation>
    </message>
    <message>
        <source>The chart as a picture.</source>
        <translation>图片形式的图表。</translation>
    </message>
    <message>
        <source>The chart's figures, for a spreadsheet.</source>
        <translation>图表的数据，供电子表格使用。</translation>
    </message>
    <message>
        <source>The class '%1' has no value.</source>
        <translation>等价类“%1”没有值。</translation>
    </message>
    <message>
        <source>The class '%1' is both valid and not.</source>
        <translation>等价类“%1”同时被标为有效和无效。</translation>
    </message>
    <message>
        <source>The class is missing.</source>
        <translation>缺少等价类。</translation>
    </message>
    <message>
        <source>The closing %1 is missing.</source>
        <translation>缺少结尾的 %1。</translation>
    </message>
    <message>
        <source>The connection to device %1 was cut.</source>
        <translation>与设备 %1 的连接已中断。</translation>
    </message>
    <message>
        <source>The constraint is nested more than %1 deep.</source>
        <translation>约束的嵌套超过了 %1 层。</translation>
    </message>
    <message>
        <source>The constraints allow no row in which '%1' is '%2'.</source>
        <translation>约束不允许任何“%1”为“%2”的行。</translation>
    </message>
    <message>
        <source>The constraints are too hard to solve.</source>
        <translation>约束太难求解。</translation>
    </message>
    <message>
        <source>The constraints of %1</source>
        <translation>%1 的约束</translation>
    </message>
    <message>
        <source>The constraints up to here have too many cases.</source>
        <translation>到此为止的约束包含的情况太多。</translation>
    </message>
    <message>
        <source>The copy has another signature. It installs only where %1 is not installed, and uninstalling that erases its data.</source>
        <translation>副本的签名不同，只能安装在未安装 %1 的设备上，而卸载原应用会清除其数据。</translation>
    </message>
    <message>
        <source>The copy that reports the methods it runs.</source>
        <translation>会报告所执行方法的副本。</translation>
    </message>
    <message>
        <source>The covering strength, 1 to 6. Default: 2.</source>
        <translation>覆盖强度，1 到 6。默认：2。</translation>
    </message>
    <message>
        <source>The data of %1 could not be cleared: %2</source>
        <translation>无法清除 %1 的数据：%2</translation>
    </message>
    <message>
        <source>The demos are: %1.</source>
        <translation>演示应用有：%1。</translation>
    </message>
    <message>
        <source>The desktop's language</source>
        <translation>跟随桌面语言</translation>
    </message>
    <message>
        <source>The desktop's theme</source>
        <translation>跟随桌面主题</translation>
    </message>
    <message>
        <source>The device %1 is offline.</source>
        <translation>设备 %1 已离线。</translation>
    </message>
    <message>
        <source>The device stopped accepting data.</source>
        <translation>设备不再接收数据。</translation>
    </message>
    <message>
        <source>The device to explore on</source>
        <translation>用于探索的设备</translation>
    </message>
    <message numerus="yes">
        <source>The device's log lost %n report(s), so more may have run.</source>
        <translation><numerusform>设备日志丢失了 %n 条报告，实际执行的方法可能更多。</numerusform></translation>
    </message>
    <message>
        <source>The device. By default the demo that was explored, or else the only device.</source>
        <translation>设备。默认为探索时的演示应用，否则为唯一的设备。</translation>
    </message>
    <message>
        <source>The device. Default: ANDROID_SERIAL, or else all of them.</source>
        <translation>设备。默认：ANDROID_SERIAL，否则为所有设备。</translation>
    </message>
    <message>
        <source>The device; repeat it for several.</source>
        <translation>设备；多台设备可重复指定。</translation>
    </message>
    <message>
        <source>The dex files of %1 are full, and have no room for probes.</source>
        <translation>%1 的 dex 文件已满，没有空间插入探针。</translation>
    </message>
    <message>
        <source>The domain '%1' has no valid class.</source>
        <translation>输入域“%1”没有有效等价类。</translation>
    </message>
    <message>
        <source>The domain is missing.</source>
        <translation>缺少输入域。</translation>
    </message>
    <message>
        <source>The earlier session.</source>
        <translation>较早的会话。</translation>
    </message>
    <message>
        <source>The emulator.</source>
        <translation>模拟器。</translation>
    </message>
    <message>
        <source>The expression ends too soon.</source>
        <translation>表达式不完整。</translation>
    </message>
    <message>
        <source>The extension of %1 names no format.</source>
        <translation>%1 的扩展名不对应任何格式。</translation>
    </message>
    <message>
        <source>The faults are: %1.</source>
        <translation>故障有：%1。</translation>
    </message>
    <message>
        <source>The field is filled from this domain's classes. Finished rows are kept.</source>
        <translation>该输入框将用此输入域的等价类填写。已完成的行会保留。</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>要写入的文件。</translation>
    </message>
    <message>
        <source>The first model's seed.</source>
        <translation>第一个模型的随机种子。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>The folder to write. Files that were edited by hand are never replaced.</source>
        <translation>要写入的文件夹。手工修改过的文件绝不会被替换。</translation>
    </message>
    <message>
        <source>The graph shows the main ways between screens. Click a screen for all of its transitions.</source>
        <translation>图中显示界面之间的主要路径。点击界面可查看它的全部跳转。</translation>
    </message>
    <message>
        <source>The graph shows the main ways between screens. Every transition and guard is in the list after it.</source>
        <translation>图中显示界面之间的主要路径。所有跳转和守卫条件见其后的列表。</translation>
    </message>
    <message>
        <source>The graph with every transition, to lay out yourself.</source>
        <translation>含全部跳转的图，供你自行布局。</translation>
    </message>
    <message>
        <source>The graph, then pages that list every guard.</source>
        <translation>跳转图，其后各页列出所有守卫条件。</translation>
    </message>
    <message>
        <source>The graph, with every guard listed beneath it.</source>
        <translation>跳转图，下方列出所有守卫条件。</translation>
    </message>
    <message>
        <source>The header has the column '%1' twice.</source>
        <translation>表头中“%1”列出现了两次。</translation>
    </message>
    <message>
        <source>The header lacks these columns: %1.</source>
        <translation>表头缺少以下列：%1。</translation>
    </message>
    <message>
        <source>The installed app is newer or has another signature, and was left as it is. To erase it with all its data, run 'adb -s %1 uninstall %2', then start again.</source>
        <translation>已安装的应用版本更新或签名不同，因此保持原样。如需连同全部数据一起删除，请运行“adb -s %1 uninstall %2”，然后重新开始。</translation>
    </message>
    <message>
        <source>The installed app is newer or has another signature, so this one cannot update it.</source>
        <translation>已安装的应用版本更新或签名不同，因此无法用这个版本更新它。</translation>
    </message>
    <message>
        <source>The installed app must be uninstalled first. That erases all of its data on the device, such as its sign-in, settings and files, for every user and work profile. It cannot be undone.</source>
        <translation>必须先卸载已安装的应用。这会清除它在设备上的全部数据，如登录状态、设置和文件，涉及所有用户和工作资料，且无法撤销。</translation>
    </message>
    <message>
        <source>The installed app to explore.</source>
        <translation>要探索的已安装应用。</translation>
    </message>
    <message>
        <source>The instrumented copy has another signature than the installed app, so it cannot update it.</source>
        <translation>插桩后的副本与已安装的应用签名不同，因此无法更新它。</translation>
    </message>
    <message>
        <source>The keyword '%1' has no letter or digit, so it would match nothing.</source>
        <translation>关键词“%1”不含字母或数字，无法匹配任何内容。</translation>
    </message>
    <message>
        <source>The keyword '%1' holds a '|', which parts keywords.</source>
        <translation>关键词“%1”含有用于分隔关键词的“|”。</translation>
    </message>
    <message numerus="yes">
        <source>The label %1 is on %n method(s).</source>
        <translation><numerusform>%n 个方法带有标签 %1。</numerusform></translation>
    </message>
    <message>
        <source>The language changes when droidatlas next starts. Exported files are always in English.</source>
        <translation>语言将在 droidatlas 下次启动时更改。导出的文件始终使用英文。</translation>
    </message>
    <message>
        <source>The later one.</source>
        <translation>较晚的会话。</translation>
    </message>
    <message>
        <source>The log of device %1 cannot be read, so crashes may go unnoticed.</source>
        <translation>无法读取设备 %1 的日志，因此可能漏掉崩溃。</translation>
    </message>
    <message>
        <source>The login did not work, and was not tried again.</source>
        <translation>登录失败，未再重试。</translation>
    </message>
    <message>
        <source>The login did not work, and was not tried again. The app said: %1</source>
        <translation>登录失败，未再重试。应用提示：%1</translation>
    </message>
    <message>
        <source>The login failed in an earlier test, and another attempt could lock the account.</source>
        <translation>登录在之前的测试中失败了，再次尝试可能导致账号被锁定。</translation>
    </message>
    <message>
        <source>The login worked.</source>
        <translation>登录成功。</translation>
    </message>
    <message>
        <source>The manifest of %1 names no valid package.</source>
        <translation>%1 的清单文件没有有效的包名。</translation>
    </message>
    <message>
        <source>The manual page, in roff.</source>
        <translation>roff 格式的手册页。</translation>
    </message>
    <message>
        <source>The message is a field's own error, which this tool cannot read.</source>
        <translation>该消息是输入框自身的错误提示，此工具无法读取。</translation>
    </message>
    <message>
        <source>The methods that an instrumented app ran, for CI.</source>
        <translation>插桩应用执行过的方法，供 CI 使用。</translation>
    </message>
    <message>
        <source>The model has more than %1 values.</source>
        <translation>模型的值超过了 %1 个。</translation>
    </message>
    <message>
        <source>The model has no parameter '%1', so that column is ignored.</source>
        <translation>模型中没有参数“%1”，该列已忽略。</translation>
    </message>
    <message>
        <source>The model is complete.</source>
        <translation>模型已完整。</translation>
    </message>
    <message>
        <source>The model is not complete.</source>
        <translation>模型不完整。</translation>
    </message>
    <message>
        <source>The most actions of a run on one app. Default: 50000 for --demo, 2000 for --package.</source>
        <translation>单个应用上一次运行的最大操作数。默认：--demo 为 50000，--package 为 2000。</translation>
    </message>
    <message>
        <source>The most def-use paths to cover.</source>
        <translation>最多覆盖的定义-使用路径数。</translation>
    </message>
    <message>
        <source>The most mutants of each app.</source>
        <translation>每个应用最多的变异体数。</translation>
    </message>
    <message>
        <source>The name '%1' is used twice.</source>
        <translation>名称“%1”重复。</translation>
    </message>
    <message>
        <source>The name is empty.</source>
        <translation>名称为空。</translation>
    </message>
    <message>
        <source>The name is used in every pane, export and test. Leave it empty for the app's own.</source>
        <translation>该名称用于所有面板、导出文件和测试。留空则使用应用自己的名称。</translation>
    </message>
    <message>
        <source>The one chosen</source>
        <translation>所选界面</translation>
    </message>
    <message>
        <source>The peer does not speak adb's protocol.</source>
        <translation>对端使用的不是 adb 协议。</translation>
    </message>
    <message>
        <source>The phone's screen</source>
        <translation>手机屏幕</translation>
    </message>
    <message>
        <source>The picture would be %1 by %2 pixels, which is too large for a PNG.</source>
        <translation>图片将达 %1 × %2 像素，对 PNG 来说太大。</translation>
    </message>
    <message>
        <source>The port; 0 takes any free one.</source>
        <translation>端口；0 表示任一空闲端口。</translation>
    </message>
    <message>
        <source>The profile gives %1 the domain '%2', which the dictionary lacks.</source>
        <translation>配置档为 %1 指定了输入域“%2”，但词典中没有它。</translation>
    </message>
    <message>
        <source>The profile needs the secret %1.</source>
        <translation>配置档需要机密值 %1。</translation>
    </message>
    <message numerus="yes">
        <source>The profile now denies %n screen(s) of advertising, payment, sign-in or debugging libraries.</source>
        <translation><numerusform>配置档现已禁止广告、支付、登录或调试库的 %n 个界面。</numerusform></translation>
    </message>
    <message>
        <source>The profile's domain for %1 never matched.</source>
        <translation>配置档中针对 %1 的输入域从未匹配。</translation>
    </message>
    <message>
        <source>The profile's login step for %1 never matched.</source>
        <translation>配置档中针对 %1 的登录步骤从未匹配。</translation>
    </message>
    <message>
        <source>The profile's pinned value for %1 never matched.</source>
        <translation>配置档中针对 %1 的固定值从未匹配。</translation>
    </message>
    <message>
        <source>The profile's rule for %1 never matched.</source>
        <translation>配置档中针对 %1 的规则从未匹配。</translation>
    </message>
    <message>
        <source>The quirks are: %1.</source>
        <translation>机型差异有：%1。</translation>
    </message>
    <message>
        <source>The reset command %1 failed: %2. %3</source>
        <translation>重置命令 %1 失败：%2。%3</translation>
    </message>
    <message>
        <source>The resident driver can read screens that keep moving.</source>
        <translation>常驻驱动可以读取不停变化的界面。</translation>
    </message>
    <message>
        <source>The resident driver is faster, but anyone on the phone's network can control the phone while it runs, so a physical phone gets it only with --driver resident.</source>
        <translation>常驻驱动更快，但在它运行期间，与手机同一网络的任何人都能控制手机，因此真机只有指定 --driver resident 时才会使用它。</translation>
    </message>
    <message>
        <source>The resident driver is gone from %1.</source>
        <translation>已从 %1 移除常驻驱动。</translation>
    </message>
    <message>
        <source>The resident driver is not on device %1.</source>
        <translation>设备 %1 上没有常驻驱动。</translation>
    </message>
    <message>
        <source>The resident driver is now installed on device %1. 'droidatlas doctor --remove-resident' removes it.</source>
        <translation>常驻驱动已安装到设备 %1。“droidatlas doctor --remove-resident”可将其移除。</translation>
    </message>
    <message>
        <source>The resident driver needs API level %1.</source>
        <translation>常驻驱动需要 API 级别 %1。</translation>
    </message>
    <message>
        <source>The resident driver's APKs are missing; packaging/resident.sh fetches them with npm.</source>
        <translation>缺少常驻驱动的 APK；packaging/resident.sh 可通过 npm 获取。</translation>
    </message>
    <message>
        <source>The row ran, but is kept out of learning.</source>
        <translation>该行已运行，但不用于学习。</translation>
    </message>
    <message>
        <source>The rule that decides when two sightings are one screen</source>
        <translation>判定两次所见是否为同一界面的规则</translation>
    </message>
    <message>
        <source>The run did not get past %1.</source>
        <translation>本次运行未能通过 %1。</translation>
    </message>
    <message>
        <source>The run goes on when the device is back.</source>
        <translation>设备恢复连接后运行会继续。</translation>
    </message>
    <message>
        <source>The same inputs gave different outcomes.</source>
        <translation>相同的输入得到了不同的结果。</translation>
    </message>
    <message>
        <source>The same seed gives the same crawl. Default: 1.</source>
        <translation>相同的种子得到相同的探索过程。默认：1。</translation>
    </message>
    <message>
        <source>The same seed gives the same run</source>
        <translation>相同的种子得到相同的运行</translation>
    </message>
    <message>
        <source>The screen could not be reached again.</source>
        <translation>无法再次到达该界面。</translation>
    </message>
    <message>
        <source>The screen does not really use this input</source>
        <translation>该界面其实没有使用此输入</translation>
    </message>
    <message>
        <source>The screen of device %1 cannot be read while another UiAutomation is connected to it.</source>
        <translation>设备 %1 已连接另一个 UiAutomation，无法读取其屏幕。</translation>
    </message>
    <message>
        <source>The script that completes commands and options in bash.</source>
        <translation>在 bash 中补全命令和选项的脚本。</translation>
    </message>
    <message>
        <source>The scripts need the app to open on %1, as it does once it has been used.</source>
        <translation>脚本要求应用启动后显示%1，即应用使用过之后的样子。</translation>
    </message>
    <message>
        <source>The session has no code coverage, because its app was not instrumented.</source>
        <translation>该会话没有代码覆盖率，因为其应用未插桩。</translation>
    </message>
    <message>
        <source>The session has no code labels, so no test can be directed at %1.</source>
        <translation>会话中没有代码标签，因此无法针对 %1 生成测试。</translation>
    </message>
    <message>
        <source>The session has no screen of an activity called %1.</source>
        <translation>会话中没有界面属于名为 %1 的 Activity。</translation>
    </message>
    <message>
        <source>The session has used no widget of the class %1.</source>
        <translation>会话中没有用过 %1 类的控件。</translation>
    </message>
    <message>
        <source>The session to make. It is never overwritten.</source>
        <translation>要创建的会话。绝不会覆盖已有文件。</translation>
    </message>
    <message>
        <source>The session to read. It may be running.</source>
        <translation>要读取的会话，可以正在运行。</translation>
    </message>
    <message>
        <source>The session's reset command is not run unless its profile is given again.</source>
        <translation>除非再次给出配置档，否则不会运行会话中的重置命令。</translation>
    </message>
    <message>
        <source>The session.</source>
        <translation>会话。</translation>
    </message>
    <message>
        <source>The sessions have different rules. Every deny rule is kept, and only the allow rules that all share; --resume with --profile replaces them.</source>
        <translation>各会话的规则不同。所有禁止规则都会保留，允许规则只保留各会话共有的；可用 --resume 加 --profile 替换它们。</translation>
    </message>
    <message>
        <source>The special characters that a widget goal types into text fields.</source>
        <translation>widget 目标输入到输入框中的特殊字符。</translation>
    </message>
    <message>
        <source>The start was not clean: the app kept its data.</source>
        <translation>并非全新启动：应用保留了原有数据。</translation>
    </message>
    <message>
        <source>The step's screen has no such widget with this key.</source>
        <translation>该步骤的界面上没有此键对应的这类控件。</translation>
    </message>
    <message>
        <source>The stock driver cannot see toasts or a field's error text, read a screen that never stops changing, or type anything but ASCII.</source>
        <translation>原生驱动看不到 Toast 和输入框的错误提示，无法读取不停变化的界面，也只能输入 ASCII 字符。</translation>
    </message>
    <message>
        <source>The stock driver serves device %1 in place of the resident one. %2</source>
        <translation>设备 %1 改用原生驱动代替常驻驱动。%2</translation>
    </message>
    <message>
        <source>The stock driver types only ASCII, so a field that should hold other text was left empty.</source>
        <translation>原生驱动只能输入 ASCII 字符，因此需要其他文本的输入框被留空。</translation>
    </message>
    <message>
        <source>The strategies. Every LIST is parted by commas.</source>
        <translation>策略。所有 LIST 都用英文逗号分隔。</translation>
    </message>
    <message>
        <source>The strength after '@' must be a whole number from 1, not '%1'.</source>
        <translation>“@”后的强度必须是不小于 1 的整数，而不是“%1”。</translation>
    </message>
    <message>
        <source>The study would have more than %1 runs.</source>
        <translation>该实验的运行次数将超过 %1。</translation>
    </message>
    <message>
        <source>The suite has no screen with this id.</source>
        <translation>测试套件中没有此 ID 的界面。</translation>
    </message>
    <message>
        <source>The suite needs the secret %1.</source>
        <translation>该测试套件需要机密值 %1。</translation>
    </message>
    <message>
        <source>The tests are in %1.</source>
        <translation>测试位于 %1。</translation>
    </message>
    <message>
        <source>The thesis's and the random one are baselines to compare with</source>
        <translation>原论文策略和随机策略是用于对比的基线</translation>
    </message>
    <message>
        <source>The thesis's hash</source>
        <translation>原论文的哈希</translation>
    </message>
    <message>
        <source>The threshold of --identity land. Default: 0.8.</source>
        <translation>--identity land 的阈值。默认：0.8。</translation>
    </message>
    <message>
        <source>The threshold of the land rule.</source>
        <translation>land 规则的阈值。</translation>
    </message>
    <message>
        <source>The virtual phone has API levels %1 to %2, not %3.</source>
        <translation>虚拟手机支持 API 级别 %1 到 %2，不支持 %3。</translation>
    </message>
    <message>
        <source>The widgets of the phone's screen are listed here during a run.</source>
        <translation>运行期间，手机屏幕上的控件会列在这里。</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>然后</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more warning(s).</source>
        <translation><numerusform>还有 %n 条警告。</numerusform></translation>
    </message>
    <message>
        <source>There are more paths than the cap of %1; the shortest were taken.</source>
        <translation>路径数超过了上限 %1；已选取最短的那些。</translation>
    </message>
    <message>
        <source>There are more than %1 columns.</source>
        <translation>超过了 %1 列。</translation>
    </message>
    <message>
        <source>There are more than %1 parameters.</source>
        <translation>参数超过了 %1 个。</translation>
    </message>
    <message>
        <source>There are more than %1 rows.</source>
        <translation>超过了 %1 行。</translation>
    </message>
    <message>
        <source>There are more than %1 sub-models.</source>
        <translation>子模型超过了 %1 个。</translation>
    </message>
    <message>
        <source>There are more; raise --max-paths.</source>
        <translation>还有更多；请调大 --max-paths。</translation>
    </message>
    <message>
        <source>There is no demo, file or folder called “%1”.</source>
        <translation>没有名为“%1”的演示应用、文件或文件夹。</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>没有可用于打开窗口的显示器。</translation>
    </message>
    <message>
        <source>There is no function '%1'.</source>
        <translation>没有函数“%1”。</translation>
    </message>
    <message>
        <source>There is no input or variable '%1'.</source>
        <translation>没有输入或变量“%1”。</translation>
    </message>
    <message>
        <source>There is no picture: another app was in front, or the screen could not be read.</source>
        <translation>没有画面：前台是其他应用，或界面无法读取。</translation>
    </message>
    <message>
        <source>There is no screen '%1'.</source>
        <translation>没有界面“%1”。</translation>
    </message>
    <message>
        <source>There is no state '%1'.</source>
        <translation>没有状态“%1”。</translation>
    </message>
    <message>
        <source>There is no text field there.</source>
        <translation>那里没有输入框。</translation>
    </message>
    <message>
        <source>There is not enough memory for the picture.</source>
        <translation>内存不足，无法生成图片。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>There is nothing to try on this screen.</source>
        <translation>此界面上没有可尝试的内容。</translation>
    </message>
    <message>
        <source>These are the app's strings, clustered by meaning. Tick those that are about fields. A new domain starts with the values of free text.</source>
        <translation>以下是按含义聚类的应用字符串。请勾选与输入框有关的项。新输入域的初始值与自由文本相同。</translation>
    </message>
    <message>
        <source>These are: %1.</source>
        <translation>已连接的设备：%1。</translation>
    </message>
    <message>
        <source>These permissions of %1 could not be put back: %2.</source>
        <translation>%1 的以下权限无法还原：%2。</translation>
    </message>
    <message numerus="yes">
        <source>These steps reproduced it in %1 of %n replay(s).</source>
        <translation><numerusform>按这些步骤回放 %n 次，复现了 %1 次。</numerusform></translation>
    </message>
    <message>
        <source>Thesis</source>
        <translation>原论文</translation>
    </message>
    <message>
        <source>They are written nowhere. To skip this question, set environment variables of these names.</source>
        <translation>它们不会被写到任何地方。设置同名环境变量即可跳过此询问。</translation>
    </message>
    <message>
        <source>This %1 is never closed.</source>
        <translation>此 %1 没有闭合。</translation>
    </message>
    <message>
        <source>This driver types only ASCII. Run with --driver resident.</source>
        <translation>此驱动只能输入 ASCII 字符。请加上 --driver resident 运行。</translation>
    </message>
    <message>
        <source>This header names none of the model's parameters.</source>
        <translation>此表头不含模型的任何参数。</translation>
    </message>
    <message>
        <source>This is a secret's name; ask for its value when a run starts</source>
        <translation>这是机密值的名称；运行开始时询问其值</translation>
    </message>
    <message>
        <source>This is not a parameter, a sub-model or a constraint.</source>
        <translation>这不是参数、子模型或约束。</translation>
    </message>
    <message>
        <source>This is not understood.</source>
        <translation>无法理解此内容。</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>This line holds a control character.</source>
        <translation>此行含有控制字符。</translation>
    </message>
    <message>
        <source>This name is unknown here.</source>
        <translation>此处不能使用这个名称。</translation>
    </message>
    <message>
        <source>This needs programs that are not installed: %1.</source>
        <translation>需要以下尚未安装的程序：%1。</translation>
    </message>
    <message>
        <source>This removes your rule never to touch %1.</source>
        <translation>这会移除你设置的“从不触碰 %1”规则。</translation>
    </message>
    <message>
        <source>This screen</source>
        <translation>此界面</translation>
    </message>
    <message>
        <source>This session comes from a real phone</source>
        <translation>此会话来自真机</translation>
    </message>
    <message>
        <source>This session is from a physical phone, and its content is included.</source>
        <translation>此会话来自真机，其内容已包含在内。</translation>
    </message>
    <message>
        <source>This session is from a physical phone, so it may show personal content. Unless you include them, screenshots, list rows, the titles of screens that rows open, addresses and long numbers are left out. Other labels and messages stay, so read the file before you share it.</source>
        <translation>此会话来自真机，可能含有个人内容。除非你选择包含，否则会略去截图、列表行、由列表行打开的界面的标题、地址和长数字。其他标签和消息会保留，分享前请先阅读文件。</translation>
    </message>
    <message>
        <source>This session is from a physical phone. The tests name the titles, rows and messages that they use, which may be personal.</source>
        <translation>此会话来自真机。测试中会写明所用到的标题、列表行和消息，其中可能含有个人信息。</translation>
    </message>
    <message>
        <source>This sub-model is malformed.</source>
        <translation>此子模型格式有误。</translation>
    </message>
    <message>
        <source>This submits each form with values that can be told apart, and adds the steps to the session. What the app keeps is found only if its data may be erased.</source>
        <translation>这会用可区分的值提交每个表单，并把这些步骤加入会话。只有允许清除数据时，才能找出应用保存的内容。</translation>
    </message>
    <message>
        <source>This user has no permission to open device %1.</source>
        <translation>当前用户没有权限打开设备 %1。</translation>
    </message>
    <message>
        <source>Those that sign out, delete, pay, call, send or change security</source>
        <translation>会退出登录、删除、付款、拨号、发送或更改安全设置的控件</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>整理</translation>
    </message>
    <message>
        <source>Time budget</source>
        <translation>时间预算</translation>
    </message>
    <message>
        <source>To use a phone, turn on USB debugging in its developer options and plug it in. Phones and emulators appear here by themselves.</source>
        <translation>要使用手机，请在开发者选项中开启 USB 调试并连接电脑。手机和模拟器会自动出现在这里。</translation>
    </message>
    <message>
        <source>Too many widgets:</source>
        <translation>控件过多：</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>跳转</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>跳转</translation>
    </message>
    <message>
        <source>Transitions found</source>
        <translation>发现的跳转</translation>
    </message>
    <message>
        <source>Transitions over states squared. The thesis has 0.4,0.6.</source>
        <translation>跳转数除以状态数的平方。原论文为 0.4,0.6。</translation>
    </message>
    <message>
        <source>Treat two screens as one</source>
        <translation>把两个界面视为一个</translation>
    </message>
    <message>
        <source>Tried as: %1.</source>
        <translation>尝试的取值：%1。</translation>
    </message>
    <message>
        <source>Tried with each row of the covering array.</source>
        <translation>覆盖数组的每一行都会尝试它。</translation>
    </message>
    <message numerus="yes">
        <source>Tries %1 with %n character(s).</source>
        <translation><numerusform>用 %n 个字符尝试%1。</numerusform></translation>
    </message>
    <message>
        <source>Tries %1, which the app must survive.</source>
        <translation>尝试 %1，应用不得崩溃。</translation>
    </message>
    <message>
        <source>Tries %1.</source>
        <translation>尝试 %1。</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>试运行</translation>
    </message>
    <message>
        <source>Trying the login…</source>
        <translation>正在尝试登录…</translation>
    </message>
    <message>
        <source>Type, then Enter</source>
        <translation>输入后按回车</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>撤销%1</translation>
    </message>
    <message>
        <source>Undo my changes</source>
        <translation>撤销我的更改</translation>
    </message>
    <message>
        <source>Undo the last edit of the dictionary</source>
        <translation>撤销对词典的上一次编辑</translation>
    </message>
    <message>
        <source>Unexpected argument '%1'.</source>
        <translation>多余的参数“%1”。</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Uninstall it from the chosen device</source>
        <translation>从所选设备上卸载它</translation>
    </message>
    <message>
        <source>Uninstalls the resident driver from the device.</source>
        <translation>从设备上卸载常驻驱动。</translation>
    </message>
    <message>
        <source>Unknown command '%1'.</source>
        <translation>未知命令“%1”。</translation>
    </message>
    <message>
        <source>Unlock it and accept the prompt to allow USB debugging.</source>
        <translation>请解锁设备，并在提示中允许 USB 调试。</translation>
    </message>
    <message>
        <source>Unlock it first if it has a PIN, pattern or password.</source>
        <translation>如果设有 PIN、图案或密码，请先解锁。</translation>
    </message>
    <message>
        <source>Unlock it, and turn on 'Stay awake' in its developer options.</source>
        <translation>请解锁，并在开发者选项中开启“不锁定屏幕”。</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Unused in the profile:</source>
        <translation>配置档中未用到的：</translation>
    </message>
    <message>
        <source>Unused rule</source>
        <translation>未用到的规则</translation>
    </message>
    <message>
        <source>Upgrade droidatlas to open it.</source>
        <translation>请升级 droidatlas 后再打开。</translation>
    </message>
    <message>
        <source>Usage: droidatlas [SESSION.atlas]    opens the window
       droidatlas COMMAND [--help]

Commands:
</source>
        <translation>用法：droidatlas [SESSION.atlas]    打开窗口
      droidatlas COMMAND [--help]

命令：
</translation>
    </message>
    <message>
        <source>Use %1?</source>
        <translation>使用 %1？</translation>
    </message>
    <message>
        <source>Use --reset keep.</source>
        <translation>请使用 --reset keep。</translation>
    </message>
    <message>
        <source>Use a .csv or .json file.</source>
        <translation>请使用 .csv 或 .json 文件。</translation>
    </message>
    <message>
        <source>Use a debug build, which keeps the app's code apart from its libraries.</source>
        <translation>请使用 debug 版本，它会把应用代码与依赖库分开存放。</translation>
    </message>
    <message>
        <source>Use an emulator.</source>
        <translation>请使用模拟器。</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>请使用以下之一：%1。</translation>
    </message>
    <message>
        <source>Use start, :action;, if, switch, while, repeat, fork and stop.</source>
        <translation>请使用 start、:action;、if、switch、while、repeat、fork 和 stop。</translation>
    </message>
    <message>
        <source>Use the APK as the app's build made it.</source>
        <translation>请使用应用构建直接生成的 APK。</translation>
    </message>
    <message>
        <source>Use the resident driver on a physical phone too, though anybody on its network could control it</source>
        <translation>在真机上也使用常驻驱动，尽管同一网络中的任何人都可能控制它</translation>
    </message>
    <message>
        <source>Use the resident driver on this phone?</source>
        <translation>在这部手机上使用常驻驱动？</translation>
    </message>
    <message>
        <source>Use the resident driver…</source>
        <translation>使用常驻驱动…</translation>
    </message>
    <message>
        <source>Use them too</source>
        <translation>也使用它们</translation>
    </message>
    <message>
        <source>Valid values</source>
        <translation>有效值</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Virtual apps (*.json);;All files (*)</source>
        <translation>虚拟应用 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Virtual phone</source>
        <translation>虚拟手机</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Wait for it to end, or choose another device.</source>
        <translation>请等它结束，或选择其他设备。</translation>
    </message>
    <message>
        <source>Wait until it has connected and Android has started.</source>
        <translation>请等待设备连接完成且 Android 启动完毕。</translation>
    </message>
    <message>
        <source>Waiting for the first screen…</source>
        <translation>正在等待第一个界面…</translation>
    </message>
    <message>
        <source>Went as far as it could, with %1.</source>
        <translation>已尽可能探索：%1。</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>What I type is secret</source>
        <translation>我输入的是机密值</translation>
    </message>
    <message>
        <source>What begins here is never closed.</source>
        <translation>从这里开始的内容没有闭合。</translation>
    </message>
    <message>
        <source>What can be done with the selected screen</source>
        <translation>可对所选界面执行的操作</translation>
    </message>
    <message>
        <source>What chart and csv show: coverage over time, over actions, or of screens.</source>
        <translation>chart 和 csv 显示的内容：按时间（time）、按操作数（actions）或按界面（screens）的覆盖率。</translation>
    </message>
    <message>
        <source>What each action of a screen leads to, and when, is listed here as it is learned.</source>
        <translation>界面上每个操作在什么条件下通向何处，会随着学习列在这里。</translation>
    </message>
    <message>
        <source>What listens at %1 is not an adb server.</source>
        <translation>在 %1 上监听的不是 adb 服务。</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>图表显示的内容</translation>
    </message>
    <message>
        <source>What the explorer has to say during a run is written here.</source>
        <translation>运行期间的探索消息会写在这里。</translation>
    </message>
    <message>
        <source>When</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Where every step is kept. It is never overwritten.</source>
        <translation>保存所有步骤的文件。绝不会被覆盖。</translation>
    </message>
    <message>
        <source>Where the next run is saved. An existing file is never overwritten.</source>
        <translation>下次运行的保存位置。已有的文件绝不会被覆盖。</translation>
    </message>
    <message>
        <source>Where the profile of %1 contradicts an earlier session's, the earlier one is kept.</source>
        <translation>%1 的配置档与靠前的会话冲突之处，以靠前的为准。</translation>
    </message>
    <message>
        <source>Which screen is explored next</source>
        <translation>下一个探索哪个界面</translation>
    </message>
    <message>
        <source>While the resident driver runs, anyone on the phone's network can watch and control the phone through ports 6790 and 7810, with no authentication.</source>
        <translation>常驻驱动运行期间，与手机同一网络的任何人都能通过端口 6790 和 7810 查看并控制手机，无需认证。</translation>
    </message>
    <message>
        <source>Widget</source>
        <translation>控件</translation>
    </message>
    <message>
        <source>Widget tree</source>
        <translation>控件树</translation>
    </message>
    <message>
        <source>Widgets</source>
        <translation>控件</translation>
    </message>
    <message>
        <source>With --package: keep (the default), or clear to erase the app's data.</source>
        <translation>配合 --package：keep（默认），或 clear（清除应用数据）。</translation>
    </message>
    <message>
        <source>With --package: login steps, rules and pinned values.</source>
        <translation>配合 --package：登录步骤、规则和固定值。</translation>
    </message>
    <message>
        <source>Without the mutants of variables that nothing reads, both kill %1 of %2 (%3%).</source>
        <translation>不计无人读取的变量的变异体，两者共杀死 %2 个中的 %1 个（%3%）。</translation>
    </message>
    <message>
        <source>Write "secret": "NAME" instead, and set the environment variable NAME.</source>
        <translation>请改写为 "secret": "NAME"，并设置环境变量 NAME。</translation>
    </message>
    <message>
        <source>Write a PlantUML activity diagram</source>
        <translation>写出 PlantUML 活动图</translation>
    </message>
    <message>
        <source>Write a quotation mark inside a quoted cell twice.</source>
        <translation>带引号的单元格中的引号要写两次。</translation>
    </message>
    <message>
        <source>Write a quote inside it as two.</source>
        <translation>其中的引号要写两次。</translation>
    </message>
    <message>
        <source>Write a suite for the goal</source>
        <translation>为该目标生成测试套件</translation>
    </message>
    <message>
        <source>Write each as 'Name: value, value'.</source>
        <translation>每个参数请写成“名称: 值, 值”。</translation>
    </message>
    <message>
        <source>Write generated:SEED, then any of: %1</source>
        <translation>请写 generated:SEED，后面可接：%1</translation>
    </message>
    <message>
        <source>Write it as '{ Name, Name } @ 2'.</source>
        <translation>请写成“{ 名称, 名称 } @ 2”。</translation>
    </message>
    <message>
        <source>Write the login and rules to a file, for --profile</source>
        <translation>将登录步骤和规则写入文件，供 --profile 使用</translation>
    </message>
    <message>
        <source>Write the results as JUnit XML</source>
        <translation>将结果写成 JUnit XML</translation>
    </message>
    <message>
        <source>Write the suite as scripts or JSON</source>
        <translation>将测试套件写成脚本或 JSON</translation>
    </message>
    <message>
        <source>Writes a session's model, report or coverage to a file.</source>
        <translation>将会话的模型、报告或覆盖率写入文件。</translation>
    </message>
    <message>
        <source>Writes a test suite from a session's model.</source>
        <translation>根据会话的模型生成测试套件。</translation>
    </message>
    <message>
        <source>Writes how the device answers, with no app content, for a bug report.</source>
        <translation>写出设备的应答情况（不含应用内容），用于报告缺陷。</translation>
    </message>
    <message>
        <source>Writes study.txt, study.csv and the charts there.</source>
        <translation>在该处写入 study.txt、study.csv 和图表。</translation>
    </message>
    <message>
        <source>Writes the results as JUnit XML.</source>
        <translation>将结果写成 JUnit XML。</translation>
    </message>
    <message>
        <source>Wrongly</source>
        <translation>误确认</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Yes, test it</source>
        <translation>可以，进行测试</translation>
    </message>
    <message>
        <source>You are asked once whether this app's data and account are disposable. If not, it only browses.</source>
        <translation>会询问你一次：此应用的数据和账号是否可以随意改动。若不可以，则只浏览。</translation>
    </message>
    <message>
        <source>Your answer is kept for this app on this phone. Mode, on the start page, overrules it.</source>
        <translation>你的回答会针对此手机上的此应用保存。起始页的“模式”优先于它。</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>a crash (%1)</source>
        <translation>崩溃（%1）</translation>
    </message>
    <message>
        <source>a hang (%1)</source>
        <translation>无响应（%1）</translation>
    </message>
    <message>
        <source>a name in [brackets]</source>
        <translation>[方括号] 中的名称</translation>
    </message>
    <message>
        <source>a number from 0 to 1</source>
        <translation>0 到 1 之间的数</translation>
    </message>
    <message>
        <source>a number, or text in "quotes"</source>
        <translation>数字或 "引号" 中的文本</translation>
    </message>
    <message>
        <source>a second dump begins here; keep one in each file.</source>
        <translation>第二份转储从这里开始；每个文件只能有一份。</translation>
    </message>
    <message>
        <source>a swipe may dismiss the row</source>
        <translation>滑动可能会移除该行</translation>
    </message>
    <message>
        <source>a test cannot bring it about</source>
        <translation>测试无法促成它</translation>
    </message>
    <message>
        <source>a test cannot repeat the steps that led to it</source>
        <translation>测试无法重复导致它的步骤</translation>
    </message>
    <message>
        <source>a text near it says "%1"</source>
        <translation>它附近的文本是“%1”</translation>
    </message>
    <message>
        <source>a time such as 90s, 30m or 2h</source>
        <translation>90s、30m 或 2h 这样的时长</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>about %1 h left</source>
        <translation>剩余约 %1 小时</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>剩余约 %1 分钟</translation>
    </message>
    <message>
        <source>activity %1</source>
        <translation>Activity %1</translation>
    </message>
    <message>
        <source>adaptive (the default), or the published baselines: thesis, random.</source>
        <translation>adaptive（默认），或已发表的基线：thesis、random。</translation>
    </message>
    <message numerus="yes">
        <source>adaptive ends with fewer transitions than thesis in %1 of %n pair(s) of runs.
</source>
        <translation><numerusform>在 %n 对运行中，有 %1 对 adaptive 最终的跳转数少于 thesis。
</numerusform></translation>
    </message>
    <message>
        <source>adaptive reaches the number of transitions that thesis ends with in %1 of thesis's device time
(%2 of the time at which thesis found its last).
</source>
        <translation>adaptive 达到 thesis 最终的跳转数，只用了 thesis 设备时间的 %1
（是 thesis 发现最后一个跳转所用时间的 %2）。
</translation>
    </message>
    <message>
        <source>adb could not start a server at %1: %2</source>
        <translation>adb 无法在 %1 上启动服务：%2</translation>
    </message>
    <message>
        <source>added</source>
        <translation>已新增</translation>
    </message>
    <message>
        <source>against</source>
        <translation>不符</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>always</source>
        <translation>总是</translation>
    </message>
    <message>
        <source>an unknown screen, “%1” in %2</source>
        <translation>未知界面，%2 中的“%1”</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation><numerusform>另有 %n 个</numerusform></translation>
    </message>
    <message>
        <source>another app</source>
        <translation>其他应用</translation>
    </message>
    <message>
        <source>another app (%1)</source>
        <translation>其他应用（%1）</translation>
    </message>
    <message>
        <source>at launch</source>
        <translation>启动时</translation>
    </message>
    <message>
        <source>auto, stock or resident.</source>
        <translation>auto、stock 或 resident。</translation>
    </message>
    <message>
        <source>auto, stock or resident. Simulated runs take auto for stock.</source>
        <translation>auto、stock 或 resident。仿真运行中 auto 即 stock。</translation>
    </message>
    <message>
        <source>auto, stock or resident. The resident driver listens on the phone's network with no authentication, so auto uses it only on emulators.</source>
        <translation>auto、stock 或 resident。常驻驱动会在手机的网络上监听且无需认证，因此 auto 只在模拟器上使用它。</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>受阻</translation>
    </message>
    <message>
        <source>browse only navigates; test also fills and submits forms. Default: browse on a physical phone, otherwise test.</source>
        <translation>browse 只导航；test 还会填写并提交表单。默认：真机上为 browse，其他为 test。</translation>
    </message>
    <message>
        <source>browse skips the tests that fill or submit forms. Default: browse on a physical phone, otherwise test.</source>
        <translation>browse 会跳过填写或提交表单的测试。默认：真机上为 browse，其他为 test。</translation>
    </message>
    <message>
        <source>browsing only</source>
        <translation>仅浏览</translation>
    </message>
    <message>
        <source>by itself</source>
        <translation>自动发生</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已变更</translation>
    </message>
    <message>
        <source>checked</source>
        <translation>已勾选</translation>
    </message>
    <message>
        <source>clickable</source>
        <translation>可点击</translation>
    </message>
    <message>
        <source>complete</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>computed with</source>
        <translation>用于计算</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>confirmed at strength %1</source>
        <translation>已在强度 %1 下确认</translation>
    </message>
    <message>
        <source>delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>droidatlas %1</source>
        <translation>droidatlas %1</translation>
    </message>
    <message>
        <source>droidatlas finds an app's screens, fills in their forms and learns what leads where. With no phone at hand, press Start to watch it explore a demo.</source>
        <translation>droidatlas 会找出应用的各个界面，填写其中的表单，并学习什么操作通向哪里。手边没有手机？点击“开始”，看它探索演示应用。</translation>
    </message>
    <message>
        <source>droidatlas replay runs the JSON; the others run in their own tools.</source>
        <translation>JSON 由 droidatlas replay 运行；其他格式在各自的工具中运行。</translation>
    </message>
    <message>
        <source>each was seen only once; probing runs them again</source>
        <translation>每处只见过一次；试探会再次运行它们</translation>
    </message>
    <message>
        <source>edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>exclusive, as in the thesis, or first (if/else-if).</source>
        <translation>exclusive（同原论文）或 first（if/else-if）。</translation>
    </message>
    <message>
        <source>exit code %1</source>
        <translation>退出码 %1</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>for</source>
        <translation>支持</translation>
    </message>
    <message>
        <source>gain (the default), dfs or bfs.</source>
        <translation>gain（默认）、dfs 或 bfs。</translation>
    </message>
    <message>
        <source>given %1, expect %2</source>
        <translation>给定 %1，预期 %2</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>已消失</translation>
    </message>
    <message>
        <source>has gained %1</source>
        <translation>增加了 %1</translation>
    </message>
    <message>
        <source>has lost %1</source>
        <translation>减少了 %1</translation>
    </message>
    <message>
        <source>held back</source>
        <translation>已避开</translation>
    </message>
    <message>
        <source>id %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>inconclusive</source>
        <translation>无定论</translation>
    </message>
    <message>
        <source>infeasible: no input that was tried takes it</source>
        <translation>不可行：尝试过的输入都不经过该路径</translation>
    </message>
    <message>
        <source>is now called “%1”</source>
        <translation>现名为“%1”</translation>
    </message>
    <message>
        <source>it belongs to the profile's login</source>
        <translation>它属于配置档的登录步骤</translation>
    </message>
    <message>
        <source>it calls</source>
        <translation>它会拨打电话</translation>
    </message>
    <message>
        <source>it came by itself</source>
        <translation>它是自动发生的</translation>
    </message>
    <message>
        <source>it changes a setting</source>
        <translation>它会更改设置</translation>
    </message>
    <message>
        <source>it changes security</source>
        <translation>它会更改安全设置</translation>
    </message>
    <message>
        <source>it changes the language</source>
        <translation>它会更改语言</translation>
    </message>
    <message>
        <source>it confirms something</source>
        <translation>它会确认某项操作</translation>
    </message>
    <message>
        <source>it crashes; see the crashes goal</source>
        <translation>它会崩溃；参见 crashes 目标</translation>
    </message>
    <message>
        <source>it deletes</source>
        <translation>它会删除内容</translation>
    </message>
    <message>
        <source>it depends on something that the model does not explain, and no short run shows it</source>
        <translation>它取决于模型无法解释的因素，也没有较短的运行能展现它</translation>
    </message>
    <message>
        <source>it did not arrive whole</source>
        <translation>文件没有完整传输</translation>
    </message>
    <message>
        <source>it fills in a form</source>
        <translation>它会填写表单</translation>
    </message>
    <message>
        <source>it hides what is typed</source>
        <translation>它会隐藏输入的内容</translation>
    </message>
    <message>
        <source>it is a keypad</source>
        <translation>它是数字键盘</translation>
    </message>
    <message>
        <source>it is infeasible, as far as the session shows</source>
        <translation>就会话所见，它不可行</translation>
    </message>
    <message>
        <source>it is larger than it claims</source>
        <translation>它比声明的大小更大</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>它超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>it may change data</source>
        <translation>它可能更改数据</translation>
    </message>
    <message>
        <source>it may raise a known crash; see the crashes goal</source>
        <translation>它可能引发已知的崩溃；参见 crashes 目标</translation>
    </message>
    <message>
        <source>it may submit a form</source>
        <translation>它可能提交表单</translation>
    </message>
    <message>
        <source>it pays</source>
        <translation>它会付款</translation>
    </message>
    <message>
        <source>it picks your photos, files or contacts</source>
        <translation>它会选取你的照片、文件或联系人</translation>
    </message>
    <message>
        <source>it requests a code</source>
        <translation>它会请求验证码</translation>
    </message>
    <message>
        <source>it sends</source>
        <translation>它会发送内容</translation>
    </message>
    <message>
        <source>it shows "%1"</source>
        <translation>它显示“%1”</translation>
    </message>
    <message>
        <source>it signs in with your own account</source>
        <translation>它会用你自己的账号登录</translation>
    </message>
    <message>
        <source>it signs out</source>
        <translation>它会退出登录</translation>
    </message>
    <message>
        <source>it submits a card</source>
        <translation>它会提交银行卡</translation>
    </message>
    <message>
        <source>it submits a form</source>
        <translation>它会提交表单</translation>
    </message>
    <message>
        <source>it takes a password, PIN, code or card of your own</source>
        <translation>它需要你自己的密码、PIN、验证码或银行卡</translation>
    </message>
    <message>
        <source>it tries a code, which can lock an account</source>
        <translation>它会尝试验证码，可能导致账号被锁定</translation>
    </message>
    <message>
        <source>it tries to sign in, which can lock an account</source>
        <translation>它会尝试登录，可能导致账号被锁定</translation>
    </message>
    <message>
        <source>it was opened from %1</source>
        <translation>它是从%1打开的</translation>
    </message>
    <message>
        <source>its description says "%1"</source>
        <translation>它的描述是“%1”</translation>
    </message>
    <message>
        <source>its id is "%1"</source>
        <translation>它的 ID 是“%1”</translation>
    </message>
    <message>
        <source>its input type says so</source>
        <translation>它的输入类型如此表明</translation>
    </message>
    <message>
        <source>its label says "%1"</source>
        <translation>它的标签是“%1”</translation>
    </message>
    <message>
        <source>keep, or clear for scripts that erase the app's data before each test. Default: as the session did.</source>
        <translation>keep，或 clear（脚本在每个测试前清除应用数据）。默认：与会话相同。</translation>
    </message>
    <message>
        <source>keep, or clear to erase the app's data at each launch. Default: clear for demos, otherwise keep.</source>
        <translation>keep，或 clear（每次启动时清除应用数据）。默认：演示应用为 clear，其他为 keep。</translation>
    </message>
    <message>
        <source>keep, or clear to erase the app's data before each test. Default: clear for demos, otherwise keep.</source>
        <translation>keep，或 clear（每个测试前清除应用数据）。默认：演示应用为 clear，其他为 keep。</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>键 %1</translation>
    </message>
    <message>
        <source>label "%1"</source>
        <translation>标签“%1”</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>likely</source>
        <translation>可能</translation>
    </message>
    <message>
        <source>maestro, appium, uiautomator, or json, which droidatlas replay runs.</source>
        <translation>maestro、appium、uiautomator，或由 droidatlas replay 运行的 json。</translation>
    </message>
    <message>
        <source>marks: %1</source>
        <translation>标记：%1</translation>
    </message>
    <message>
        <source>matches() needs a regular expression in single quotes.</source>
        <translation>matches() 需要用单引号括起的正则表达式。</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>无变化</translation>
    </message>
    <message>
        <source>no crash</source>
        <translation>不崩溃</translation>
    </message>
    <message>
        <source>no path that can be counted on leads to it</source>
        <translation>没有可靠的路径通向它</translation>
    </message>
    <message>
        <source>no row that sets it can be repeated</source>
        <translation>设置它的各行都无法重复</translation>
    </message>
    <message>
        <source>none of its rows can be repeated</source>
        <translation>它的各行都无法重复</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>未到达</translation>
    </message>
    <message>
        <source>not reached before</source>
        <translation>此前未到达</translation>
    </message>
    <message>
        <source>not reached this time</source>
        <translation>本次未到达</translation>
    </message>
    <message>
        <source>not showing “%1”</source>
        <translation>未显示“%1”</translation>
    </message>
    <message>
        <source>nothing says what it does</source>
        <translation>没有任何信息表明它的作用</translation>
    </message>
    <message>
        <source>nothing says what it is for</source>
        <translation>没有任何信息表明它的用途</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>在 %1 上</translation>
    </message>
    <message>
        <source>once only</source>
        <translation>仅一次</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>其他情况</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>planned</source>
        <translation>已计划</translation>
    </message>
    <message>
        <source>png, svg or pdf.</source>
        <translation>png、svg 或 pdf。</translation>
    </message>
    <message>
        <source>random tapping</source>
        <translation>随机点击</translation>
    </message>
    <message>
        <source>reached</source>
        <translation>已到达</translation>
    </message>
    <message>
        <source>restore the dictionary</source>
        <translation>恢复词典</translation>
    </message>
    <message>
        <source>risky</source>
        <translation>有风险</translation>
    </message>
    <message>
        <source>running…</source>
        <translation>运行中…</translation>
    </message>
    <message>
        <source>saved to %1</source>
        <translation>保存到 %1</translation>
    </message>
    <message>
        <source>saying “%1”</source>
        <translation>提示“%1”</translation>
    </message>
    <message>
        <source>screen "%1"</source>
        <translation>界面“%1”</translation>
    </message>
    <message>
        <source>scrollable</source>
        <translation>可滚动</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>已选中</translation>
    </message>
    <message>
        <source>set</source>
        <translation>赋值</translation>
    </message>
    <message>
        <source>showing what the row said</source>
        <translation>显示该行的内容</translation>
    </message>
    <message>
        <source>showing “%1”</source>
        <translation>显示“%1”</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>用于显示</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>sometimes</source>
        <translation>有时</translation>
    </message>
    <message>
        <source>sometimes, when %1</source>
        <translation>有时，当 %1</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>stays</source>
        <translation>停留</translation>
    </message>
    <message>
        <source>strength %1</source>
        <translation>强度 %1</translation>
    </message>
    <message>
        <source>tested</source>
        <translation>用于判断</translation>
    </message>
    <message>
        <source>the %1 least covered of %2</source>
        <translation>%2 个中覆盖率最低的 %1 个</translation>
    </message>
    <message>
        <source>the XML is damaged (%1).</source>
        <translation>XML 已损坏（%1）。</translation>
    </message>
    <message>
        <source>the action worked once, and erasing the app's data did not bring that back</source>
        <translation>该操作只生效过一次，清除应用数据也未能使其再次生效</translation>
    </message>
    <message>
        <source>the addition</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>the app crashed; see the crashes goal</source>
        <translation>应用崩溃了；参见 crashes 目标</translation>
    </message>
    <message>
        <source>the app only sometimes ignores the action</source>
        <translation>应用只是偶尔忽略该操作</translation>
    </message>
    <message>
        <source>the bounds are not of the form [left,top][right,bottom].</source>
        <translation>bounds 不是 [left,top][right,bottom] 的形式。</translation>
    </message>
    <message>
        <source>the control disabled</source>
        <translation>控件被禁用</translation>
    </message>
    <message>
        <source>the control missing or held back</source>
        <translation>控件缺失或已被避开</translation>
    </message>
    <message>
        <source>the dump is truncated.</source>
        <translation>转储不完整。</translation>
    </message>
    <message>
        <source>the manifest of %1</source>
        <translation>%1 的清单文件</translation>
    </message>
    <message>
        <source>the permissions of %1</source>
        <translation>%1 的权限</translation>
    </message>
    <message>
        <source>the profile denies %1</source>
        <translation>配置档禁止了 %1</translation>
    </message>
    <message>
        <source>the profile says so</source>
        <translation>配置档如此指定</translation>
    </message>
    <message>
        <source>the resident driver, which may still be running</source>
        <translation>常驻驱动（可能仍在运行）</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>相同值</translation>
    </message>
    <message>
        <source>the same steps have also ended otherwise</source>
        <translation>相同的步骤也曾得到其他结果</translation>
    </message>
    <message>
        <source>the screen's title says "%1"</source>
        <translation>界面标题是“%1”</translation>
    </message>
    <message>
        <source>the secret %1</source>
        <translation>机密值 %1</translation>
    </message>
    <message>
        <source>the suggestions</source>
        <translation>采纳建议</translation>
    </message>
    <message>
        <source>there are more than %1 widgets.</source>
        <translation>控件超过了 %1 个。</translation>
    </message>
    <message>
        <source>transitions, recorded, crashes, dataflow, activity:NAME, widget:CLASS or label:NAME.</source>
        <translation>transitions、recorded、crashes、dataflow、activity:NAME、widget:CLASS 或 label:NAME。</translation>
    </message>
    <message>
        <source>under a minute left</source>
        <translation>剩余不到一分钟</translation>
    </message>
    <message>
        <source>unexplained</source>
        <translation>无法解释</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>waiting for the device</source>
        <translation>正在等待设备</translation>
    </message>
    <message>
        <source>widgets nest more than %1 deep.</source>
        <translation>控件嵌套超过了 %1 层。</translation>
    </message>
    <message>
        <source>with %1 as “%2”</source>
        <translation>%1为“%2”</translation>
    </message>
    <message numerus="yes">
        <source>with %n fewer row(s)</source>
        <translation><numerusform>少了 %n 行</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>with %n more row(s)</source>
        <translation><numerusform>多了 %n 行</numerusform></translation>
    </message>
    <message>
        <source>with as many rows as before</source>
        <translation>行数与之前相同</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>“%1: %2”</source>
        <translation>“%1：%2”</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>“%1” becomes one screen with the one that you choose. No step is lost.</source>
        <translation>“%1”将与你选择的界面合为一个。不会丢失任何步骤。</translation>
    </message>
    <message>
        <source>“%1” has had more than one look. The one that you choose becomes a screen of its own.</source>
        <translation>“%1”有过不止一种形态。你选择的形态将成为独立界面。</translation>
    </message>
    <message>
        <source>“%1” is not a fault.</source>
        <translation>“%1”不是有效的故障。</translation>
    </message>
    <message>
        <source>“%1” is not a goal.</source>
        <translation>“%1”不是有效的目标。</translation>
    </message>
    <message>
        <source>“%1” is not a quirk.</source>
        <translation>“%1”不是有效的机型差异。</translation>
    </message>
    <message>
        <source>“%1” is not a setting of a generated app.</source>
        <translation>“%1”不是生成的应用的设置项。</translation>
    </message>
    <message>
        <source>“%1” is not a stereotype.</source>
        <translation>“%1”不是构造型。</translation>
    </message>
    <message>
        <source>“%1” is not expected.</source>
        <translation>不应出现“%1”。</translation>
    </message>
</context>
</TS>
