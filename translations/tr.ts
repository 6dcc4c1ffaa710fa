<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr" sourcelanguage="en">
<extra-origin>Model-translated. No native speaker has checked it.</extra-origin>
<context>
    <name>atlas</name>
    <message>
        <source>
An action is a launch, a tap or the filling of one field. The first run sets their number; the others
finish their row and put switches back.
</source>
        <translation>
Eylem; bir başlatma, bir dokunma ya da bir alanın doldurulmasıdır. Sayısını ilk koşum belirler; diğerleri
satırlarını bitirip anahtarları eski hâline getirir.
</translation>
    </message>
    <message>
        <source>
Exact and Confirmed are shares of the true guards; Wrongly counts those that are confirmed but not exact.
Steps and seconds are means for a run. Device time is simulated.
</source>
        <translation>
Tam doğru ve Doğrulanan, gerçek koşullar içindeki paylardır; Yanlış, doğrulanmış ama tam doğru olmayanları sayar.
Adımlar ve saniyeler koşum ortalamasıdır. Cihaz süresi simüledir.
</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source> and </source>
        <translation> ve </translation>
    </message>
    <message>
        <source> min</source>
        <translation> dk</translation>
    </message>
    <message>
        <source> or </source>
        <translation> veya </translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <translation>%1 %2: %3</translation>
    </message>
    <message>
        <source>%1 (API %2)</source>
        <translation>%1 (API %2)</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (model çevirisi)</translation>
    </message>
    <message>
        <source>%1 (on %2)</source>
        <translation>%1 (%2 ekranında)</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simüle)</translation>
    </message>
    <message>
        <source>%1 Default: %2.</source>
        <translation>%1 Varsayılan: %2.</translation>
    </message>
    <message>
        <source>%1 It is open for reading only.</source>
        <translation>%1 Salt okunur açıldı.</translation>
    </message>
    <message>
        <source>%1 Its work goes to the other devices.</source>
        <translation>%1 İşi diğer cihazlara aktarılıyor.</translation>
    </message>
    <message>
        <source>%1 Waiting for %2 to come back.</source>
        <translation>%1 %2 cihazının yeniden bağlanması bekleniyor.</translation>
    </message>
    <message>
        <source>%1 already exists, and a merge never overwrites.</source>
        <translation>%1 zaten var; birleştirme hiçbir dosyanın üzerine yazmaz.</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 zaten var.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 ve %2</translation>
    </message>
    <message>
        <source>%1 and %2 are not parts of one app.</source>
        <translation>%1 ile %2 aynı uygulamanın parçaları değil.</translation>
    </message>
    <message>
        <source>%1 as “%2”</source>
        <translation>%1 değerini “%2” olarak</translation>
    </message>
    <message>
        <source>%1 asks for something that only a person can give.</source>
        <translation>%1, yalnızca bir insanın verebileceği bir şey istiyor.</translation>
    </message>
    <message>
        <source>%1 at launch</source>
        <translation>Açılışta %1</translation>
    </message>
    <message>
        <source>%1 can be defined at “%2” twice with no use between.</source>
        <translation>%1, “%2” noktasında arada kullanılmadan iki kez tanımlanabiliyor.</translation>
    </message>
    <message>
        <source>%1 can be used at “%2” before it is defined.</source>
        <translation>%1, tanımlanmadan önce “%2” noktasında kullanılabiliyor.</translation>
    </message>
    <message>
        <source>%1 cannot be one part of a split app.</source>
        <translation>%1, bölünmüş bir uygulamanın parçası olamaz.</translation>
    </message>
    <message>
        <source>%1 cannot be started: it has no launcher activity.</source>
        <translation>%1 başlatılamıyor: başlatıcı Activity'si yok.</translation>
    </message>
    <message numerus="yes">
        <source>%1 could not be reached again, so %n combination(s) there did not run.</source>
        <translation><numerusform>%1 ekranına yeniden ulaşılamadı, bu yüzden oradaki %n kombinasyon koşulmadı.</numerusform></translation>
    </message>
    <message>
        <source>%1 defines no parameters.</source>
        <translation>%1 hiç parametre tanımlamıyor.</translation>
    </message>
    <message>
        <source>%1 did not come back. %2</source>
        <translation>%1 yeniden bağlanmadı. %2</translation>
    </message>
    <message>
        <source>%1 did not finish with %2: %3.</source>
        <translation>%1, %2 üzerindeki işini bitiremedi: %3.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 yok.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%2 için %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 gains %n row(s) after %2.</source>
        <translation><numerusform>%2 sonrasında %1 ekranına %n satır eklenir.</numerusform></translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 sa</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 sa %2 dk</translation>
    </message>
    <message>
        <source>%1 has another strategy or identity rule. Its steps are read with those of %2.</source>
        <translation>%1 başka bir strateji ya da ekran ayırma kuralı kullanıyor. Adımları %2 oturumunun ayarlarıyla okunur.</translation>
    </message>
    <message>
        <source>%1 has more than %2 lines.</source>
        <translation>%1, %2 satırdan uzun.</translation>
    </message>
    <message>
        <source>%1 has no code in %2.</source>
        <translation>%1 uygulamasının %2 içinde kodu yok.</translation>
    </message>
    <message>
        <source>%1 has no such action.</source>
        <translation>%1 ekranında böyle bir eylem yok.</translation>
    </message>
    <message>
        <source>%1 has shown more widgets than one screen may keep, so the latest were not tried.</source>
        <translation>%1, bir ekranda tutulabilecekten fazla bileşen gösterdi; en son çıkanlar denenmedi.</translation>
    </message>
    <message>
        <source>%1 has the split '%2' of %3, but not its base.</source>
        <translation>%1, %3 uygulamasının '%2' parçasını içeriyor ama temel APK'sını içermiyor.</translation>
    </message>
    <message>
        <source>%1 holds a hierarchy with no widgets.</source>
        <translation>%1 içindeki hiyerarşide hiç bileşen yok.</translation>
    </message>
    <message>
        <source>%1 holds more than the limit of %2 APKs or %3 MB.</source>
        <translation>%1, %2 APK ya da %3 MB sınırını aşıyor.</translation>
    </message>
    <message>
        <source>%1 holds more than the limit of %2 files.</source>
        <translation>%1, %2 dosya sınırını aşıyor.</translation>
    </message>
    <message>
        <source>%1 holds neither an AndroidManifest.xml nor any APKs.</source>
        <translation>%1 içinde ne AndroidManifest.xml ne de APK var.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 içindeki %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>a value in a field</comment>
        <translation>%2 için %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>%1 is a physical phone, and a study fills forms at random.</source>
        <translation>%1 gerçek bir telefon; deney ise formları rastgele doldurur.</translation>
    </message>
    <message>
        <source>%1 is a session of %2, but %3 is one of %4.</source>
        <translation>%1, %2 uygulamasının oturumu; %3 ise %4 uygulamasının.</translation>
    </message>
    <message>
        <source>%1 is a session of %2, not of %3.</source>
        <translation>%1, %3 uygulamasının değil, %2 uygulamasının oturumu.</translation>
    </message>
    <message>
        <source>%1 is a session or a database, and droidatlas never replaces one.</source>
        <translation>%1 bir oturum ya da veritabanı; droidatlas bunların üzerine asla yazmaz.</translation>
    </message>
    <message>
        <source>%1 is a split app, so the output holds several APKs.</source>
        <translation>%1 bölünmüş bir uygulama, bu yüzden çıktı birden çok APK içerir.</translation>
    </message>
    <message>
        <source>%1 is already instrumented.</source>
        <translation>%1 zaten enstrümante edilmiş.</translation>
    </message>
    <message>
        <source>%1 is also an input, and would be lost.</source>
        <translation>%1 aynı zamanda bir girdi; üzerine yazılırsa kaybolur.</translation>
    </message>
    <message>
        <source>%1 is damaged: %2.</source>
        <translation>%1 bozuk: %2.</translation>
    </message>
    <message>
        <source>%1 is damaged: '%2' means nothing here.</source>
        <translation>%1 bozuk: '%2' burada bir anlam taşımıyor.</translation>
    </message>
    <message>
        <source>%1 is damaged: setting %2 is missing.</source>
        <translation>%1 bozuk: %2 ayarı eksik.</translation>
    </message>
    <message>
        <source>%1 is defined at “%2” and again at “%3” with no use between.</source>
        <translation>%1, “%2” noktasında tanımlanıyor ve arada kullanılmadan “%3” noktasında yeniden tanımlanıyor.</translation>
    </message>
    <message>
        <source>%1 is defined at “%2” and never used.</source>
        <translation>%1, “%2” noktasında tanımlanıyor ama hiç kullanılmıyor.</translation>
    </message>
    <message>
        <source>%1 is encrypted, at %2.</source>
        <translation>%1 içindeki %2 şifreli.</translation>
    </message>
    <message>
        <source>%1 is held back because %2.</source>
        <translation>“%1” yapılmıyor, çünkü %2.</translation>
    </message>
    <message>
        <source>%1 is in use by another droidatlas.</source>
        <translation>%1 başka bir droidatlas tarafından kullanılıyor.</translation>
    </message>
    <message>
        <source>%1 is larger than the %2 MB that a hierarchy dump may be.</source>
        <translation>%1, hiyerarşi dökümü için %2 MB olan sınırı aşıyor.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1, %2 MB sınırını aşıyor.</translation>
    </message>
    <message>
        <source>%1 is longer than the limit of %2 characters.</source>
        <translation>%1, %2 karakter sınırını aşıyor.</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1, %2 değil</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 or UTF-16 text.</source>
        <translation>%1, UTF-8 ya da UTF-16 metni değil.</translation>
    </message>
    <message>
        <source>%1 is not a droidatlas session.</source>
        <translation>%1 bir droidatlas oturumu değil.</translation>
    </message>
    <message>
        <source>%1 is not a hierarchy dump: it has no &lt;hierarchy&gt; element.</source>
        <translation>%1 bir hiyerarşi dökümü değil: &lt;hierarchy&gt; öğesi yok.</translation>
    </message>
    <message>
        <source>%1 is not a screen of the app.</source>
        <translation>%1 uygulamanın bir ekranı değil.</translation>
    </message>
    <message>
        <source>%1 is not an APK, or is cut short: it has no whole ZIP directory.</source>
        <translation>%1 bir APK değil ya da yarım kalmış: eksiksiz bir ZIP dizini yok.</translation>
    </message>
    <message>
        <source>%1 is not connected.</source>
        <translation>%1 bağlı değil.</translation>
    </message>
    <message>
        <source>%1 is not named as a dictionary is.</source>
        <translation>%1 bir sözlük dosyasının adı değil.</translation>
    </message>
    <message>
        <source>%1 is not on the virtual phone.</source>
        <translation>%1 sanal telefonda yok.</translation>
    </message>
    <message>
        <source>%1 is off</source>
        <translation>%1 kapalı</translation>
    </message>
    <message>
        <source>%1 is on</source>
        <translation>%1 açık</translation>
    </message>
    <message>
        <source>%1 is open for reading only, so it cannot be changed.</source>
        <translation>%1 salt okunur açıldığı için değiştirilemez.</translation>
    </message>
    <message>
        <source>%1 is still empty.</source>
        <translation>%1 hâlâ boş.</translation>
    </message>
    <message>
        <source>%1 is valid</source>
        <translation>%1 geçerli</translation>
    </message>
    <message>
        <source>%1 keeps %2.</source>
        <translation>%1 şunu saklar: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n row(s) after %2.</source>
        <translation><numerusform>%2 sonrasında %1 ekranından %n satır eksilir.</numerusform></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 dk</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 dk %2 sn</translation>
    </message>
    <message>
        <source>%1 must end in .png, .svg or .pdf to hold a chart.</source>
        <translation>Grafik için %1 adı .png, .svg ya da .pdf ile bitmeli.</translation>
    </message>
    <message>
        <source>%1 must stay: it serves the fields that no other domain fits.</source>
        <translation>%1 kalmalı: başka hiçbir değer kümesinin uymadığı alanlarda kullanılır.</translation>
    </message>
    <message>
        <source>%1 names no variable.</source>
        <translation>%1 hiçbir değişken belirtmiyor.</translation>
    </message>
    <message>
        <source>%1 needs a phone or an emulator, and none is ready.</source>
        <translation>%1 için telefon ya da emülatör gerekiyor ama hazır olan yok.</translation>
    </message>
    <message>
        <source>%1 needs a valid class, or no form with such a field could be passed.</source>
        <translation>%1 için geçerli bir sınıf gerekir; yoksa böyle bir alanı olan hiçbir form geçilemez.</translation>
    </message>
    <message>
        <source>%1 never went idle, so it could not be read.</source>
        <translation>%1 hiç durulmadı, bu yüzden okunamadı.</translation>
    </message>
    <message>
        <source>%1 of %2 (%3%)</source>
        <translation>%1 / %2 (%%3)</translation>
    </message>
    <message>
        <source>%1 of %2 combinations</source>
        <translation>%1 / %2 kombinasyon</translation>
    </message>
    <message>
        <source>%1 of %2 rows, about %3 left</source>
        <translation>%1 / %2 satır, yaklaşık %3 kaldı</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n run(s) done.</source>
        <translation><numerusform>%1 / %n koşum bitti.</numerusform></translation>
    </message>
    <message>
        <source>%1 of device time</source>
        <translation>%1 cihaz süresi</translation>
    </message>
    <message>
        <source>%1 of simulated device time</source>
        <translation>%1 simüle cihaz süresi</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 ekranında %1</translation>
    </message>
    <message>
        <source>%1 on %2 is left changed on %3.</source>
        <translation>%3 cihazında, %2 ekranındaki %1 değiştirilmiş olarak kaldı.</translation>
    </message>
    <message>
        <source>%1 on %2 was held back because %3.</source>
        <translation>%2 ekranındaki %1 bileşenine dokunulmadı, çünkü %3.</translation>
    </message>
    <message>
        <source>%1 refused %2: %3</source>
        <translation>%1, %2 dosyasını reddetti: %3</translation>
    </message>
    <message>
        <source>%1 reported too many attempts, so no more were made.</source>
        <translation>%1 çok fazla deneme yapıldığını bildirdi, bu yüzden başka deneme yapılmadı.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 sn</translation>
    </message>
    <message numerus="yes">
        <source>%1 shares %n step(s) with an earlier session, which count once.</source>
        <translation><numerusform>%1 ile önceki bir oturumun %n adımı ortak; bunlar bir kez sayılır.</numerusform></translation>
    </message>
    <message>
        <source>%1 shows “%2” after %3.</source>
        <translation>%3 sonrasında %1 ekranı “%2” gösterir.</translation>
    </message>
    <message>
        <source>%1 was no longer on %2.</source>
        <translation>%1 artık %2 ekranında değildi.</translation>
    </message>
    <message>
        <source>%1 was written by a newer droidatlas (session version %2).</source>
        <translation>%1 daha yeni bir droidatlas ile yazılmış (oturum sürümü %2).</translation>
    </message>
    <message>
        <source>%1 was written or edited by hand, and would be lost.</source>
        <translation>%1 elle yazılmış ya da düzenlenmiş; üzerine yazılırsa kaybolur.</translation>
    </message>
    <message>
        <source>%1 will not start: %2</source>
        <translation>%1 açılmıyor: %2</translation>
    </message>
    <message>
        <source>%1 will not start: it crashes or leaves at once.</source>
        <translation>%1 açılmıyor: hemen çöküyor ya da kapanıyor.</translation>
    </message>
    <message>
        <source>%1 with “%2”</source>
        <translation>“%2” değeriyle %1</translation>
    </message>
    <message>
        <source>%1 · dashed: %2</source>
        <translation>%1 · kesikli: %2</translation>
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
        <translation>%1 ≥ %2 ve ≤ %3</translation>
    </message>
    <message>
        <source>%1, at %2: %3</source>
        <translation>%1, konum %2: %3</translation>
    </message>
    <message>
        <source>%1, because %2.</source>
        <translation>%1, çünkü %2.</translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation>%1, devamı</translation>
    </message>
    <message>
        <source>%1, in %2 mode: %3</source>
        <translation>%1, %2 modunda: %3</translation>
    </message>
    <message>
        <source>%1, is now → %2</source>
        <translation>%1, şimdi → %2</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: %4</source>
        <translation>%1, satır %2, sütun %3: %4</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, satır %2: %3</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, %2 ekranında</translation>
    </message>
    <message>
        <source>%1, was [%2], is [%3]</source>
        <translation>%1, önce [%2], şimdi [%3]</translation>
    </message>
    <message>
        <source>%1, which is close in meaning to "%2"</source>
        <translation>%1, bu da "%2" ile yakın anlamlı</translation>
    </message>
    <message>
        <source>%1. %2 → %3</source>
        <translation>%1. %2 → %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>%1: The constraints on lines %2 contradict each other.</source>
        <translation>%1: %2 numaralı satırlardaki kısıtlar birbiriyle çelişiyor.</translation>
    </message>
    <message>
        <source>%1: the app should accept these. Click the tick if it should not.</source>
        <translation>%1: uygulama bunları kabul etmeli. Etmemesi gerekiyorsa onay işaretine tıklayın.</translation>
    </message>
    <message>
        <source>%1: the app should refuse these. Click the cross if it should not.</source>
        <translation>%1: uygulama bunları reddetmeli. Reddetmemesi gerekiyorsa çarpıya tıklayın.</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1: “%2”</translation>
    </message>
    <message>
        <source>%1; %2% accurate when cross-validated</source>
        <translation>%1; çapraz doğrulamada %%2 doğruluk</translation>
    </message>
    <message>
        <source>%1–%2 of %3</source>
        <translation>%1–%2 / %3</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>%L1 of %L2 combinations covered, at strength %3</source>
        <translation>%L1 / %L2 kombinasyon kapsandı, derece %3</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln row(s)</source>
        <translation><numerusform>%L1 / %Ln satır</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln crash(es)</source>
        <translation><numerusform>%Ln çökme</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln guard(s) confirmed</source>
        <translation><numerusform>%Ln doğrulanmış koşul</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln screen(s)</source>
        <translation><numerusform>%Ln ekran</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln transition(s)</source>
        <translation><numerusform>%Ln geçiş</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) in what the app keeps</source>
        <translation><numerusform>Uygulamanın sakladıklarında %n değişiklik</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n combination(s) on %1 did not run.</source>
        <translation><numerusform>%1 ekranındaki %n kombinasyon koşulmadı.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n def-use path(s).</source>
        <translation><numerusform>%n tanım-kullanım yolu.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s).</source>
        <translation><numerusform>%n fark.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation><numerusform>%n kaldı</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n found; Enter selects the next</source>
        <translation><numerusform>%n sonuç; Enter sonrakini seçer</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n guard(s) confirmed</source>
        <translation><numerusform>%n doğrulanmış koşul</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n message(s)</source>
        <translation><numerusform>%n mesaj</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n method(s) could not be probed, and count as uncovered.</source>
        <translation><numerusform>%n metoda sonda eklenemedi; bunlar kapsanmamış sayılır.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation><numerusform>%n cihaz daha</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n more method(s) will count as uncovered, because a dex file is full.</source>
        <translation><numerusform>Bir dex dosyası dolu olduğu için %n metot daha kapsanmamış sayılacak.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n more, which the JSON and HTML exports list.</source>
        <translation><numerusform>%n tane daha; JSON ve HTML çıktılarında listelenir.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n not finished</source>
        <translation><numerusform>%n tamamlanmadı</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n passed</source>
        <translation><numerusform>%n geçti</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n probe(s) run</source>
        <translation><numerusform>%n yoklama koşuldu</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) for, %1 against</source>
        <translation><numerusform>%n satır destekliyor, %1 satır çelişiyor</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n screen(s)</source>
        <translation><numerusform>%n ekran</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n skipped</source>
        <translation><numerusform>%n atlandı</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation><numerusform>%n adım</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n test(s)</source>
        <translation><numerusform>%n test</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) are risky, and are skipped unless enabled.</source>
        <translation><numerusform>%n test riskli; etkinleştirilmedikçe atlanır.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n transition(s)</source>
        <translation><numerusform>%n geçiş</numerusform></translation>
    </message>
    <message>
        <source>&amp;About droidatlas</source>
        <translation>droidatlas &amp;hakkında</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Koyu</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Dü&amp;zen</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Dışa aktar</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Dosya</translation>
    </message>
    <message>
        <source>&amp;Find a screen</source>
        <translation>Ekran &amp;bul</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Yardım</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Açık</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Model</translation>
    </message>
    <message>
        <source>&amp;New session</source>
        <translation>&amp;Yeni oturum</translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <translation>&amp;Seçenekler…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Çı&amp;k</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Koşum</translation>
    </message>
    <message>
        <source>&amp;Start page</source>
        <translation>&amp;Başlangıç sayfası</translation>
    </message>
    <message>
        <source>&amp;Tidy</source>
        <translation>T&amp;oparla</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Görünüm</translation>
    </message>
    <message>
        <source>'%1' and '%2' cannot be compared: only one of them holds numbers.</source>
        <translation>'%1' ile '%2' karşılaştırılamaz: yalnızca biri sayı içeriyor.</translation>
    </message>
    <message>
        <source>'%1' and '%2' exclude each other.</source>
        <translation>'%1' ile '%2' birlikte kullanılamaz.</translation>
    </message>
    <message>
        <source>'%1' has more than %2 values.</source>
        <translation>'%1' parametresinin değer sayısı %2 sınırını aşıyor.</translation>
    </message>
    <message>
        <source>'%1' has no value '%2', so that cell is ignored.</source>
        <translation>'%1' parametresinde '%2' değeri yok, bu yüzden o hücre yok sayıldı.</translation>
    </message>
    <message>
        <source>'%1' has only one value, which looks like a list.</source>
        <translation>'%1' parametresinin tek değeri var, o da bir listeye benziyor.</translation>
    </message>
    <message>
        <source>'%1' holds a control character.</source>
        <translation>'%1' bir kontrol karakteri içeriyor.</translation>
    </message>
    <message>
        <source>'%1' holds numbers, and is compared with text.</source>
        <translation>'%1' sayı içeriyor ama metinle karşılaştırılıyor.</translation>
    </message>
    <message>
        <source>'%1' holds text, and is compared with a number.</source>
        <translation>'%1' metin içeriyor ama sayıyla karşılaştırılıyor.</translation>
    </message>
    <message>
        <source>'%1' is defined twice.</source>
        <translation>'%1' iki kez tanımlanmış.</translation>
    </message>
    <message>
        <source>'%1' is not a package name.</source>
        <translation>'%1' bir paket adı değil.</translation>
    </message>
    <message>
        <source>'%1' is not a range from a lower number to a higher one, each of at most 15 digits. To type it as it stands, put a backslash in front.</source>
        <translation>'%1', her biri en çok 15 basamaklı, küçük sayıdan büyüğe giden bir aralık değil. Olduğu gibi yazılması için önüne ters eğik çizgi koyun.</translation>
    </message>
    <message>
        <source>'%1' is not a valid name.</source>
        <translation>'%1' geçerli bir ad değil.</translation>
    </message>
    <message>
        <source>'%1' is not expected there.</source>
        <translation>Orada '%1' beklenmiyor.</translation>
    </message>
    <message>
        <source>'dictionary' takes 'show [FILE]' or 'suggest APK...'.</source>
        <translation>'dictionary', 'show [FILE]' ya da 'suggest APK...' alır.</translation>
    </message>
    <message>
        <source>'droidatlas doctor --report FILE' saves what a bug report needs.</source>
        <translation>'droidatlas doctor --report FILE', hata bildirimi için gerekenleri kaydeder.</translation>
    </message>
    <message>
        <source>'valid' must be yes or no, not '%1'.</source>
        <translation>'valid', '%1' değil, yes ya da no olmalı.</translation>
    </message>
    <message>
        <source>(address)</source>
        <translation>(adres)</translation>
    </message>
    <message>
        <source>(number)</source>
        <translation>(sayı)</translation>
    </message>
    <message>
        <source>(reproduced %1 of %2)</source>
        <translation>(%2 denemede %1 kez yinelendi)</translation>
    </message>
    <message>
        <source>* stands for anything</source>
        <translation>* her şeyle eşleşir</translation>
    </message>
    <message>
        <source>+ Class</source>
        <translation>+ Sınıf</translation>
    </message>
    <message>
        <source>+ Domain</source>
        <translation>+ Küme</translation>
    </message>
    <message>
        <source>+ Rule</source>
        <translation>+ Kural</translation>
    </message>
    <message>
        <source>+ Step</source>
        <translation>+ Adım</translation>
    </message>
    <message>
        <source>--%1 does not go with --package.</source>
        <translation>--%1, --package ile birlikte kullanılamaz.</translation>
    </message>
    <message>
        <source>--%1 is missing.</source>
        <translation>--%1 eksik.</translation>
    </message>
    <message>
        <source>--%1 must be %2, not '%3'.</source>
        <translation>--%1, '%3' değil, %2 olmalı.</translation>
    </message>
    <message>
        <source>--%1 needs --demo or --package.</source>
        <translation>--%1 için --demo ya da --package gerekir.</translation>
    </message>
    <message>
        <source>--%1 needs --package.</source>
        <translation>--%1 için --package gerekir.</translation>
    </message>
    <message>
        <source>--%1 shapes generated models, so it does not go with one app.</source>
        <translation>--%1 üretilen modelleri biçimlendirir, bu yüzden tek uygulamayla kullanılamaz.</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not “%4”.</source>
        <translation>--%1, “%4” değil, %2 ile %3 arasında bir sayı alır.</translation>
    </message>
    <message>
        <source>--compare needs --format chart.</source>
        <translation>--compare için --format chart gerekir.</translation>
    </message>
    <message>
        <source>--include and --label cannot be empty.</source>
        <translation>--include ve --label boş olamaz.</translation>
    </message>
    <message>
        <source>--include-content keeps everything.</source>
        <translation>--include-content her şeyi korur.</translation>
    </message>
    <message>
        <source>--strategy takes %1, not '%2'.</source>
        <translation>--strategy, '%2' değil, şunları alır: %1.</translation>
    </message>
    <message>
        <source>--strength takes numbers from 1 to 6, not '%1'.</source>
        <translation>--strength, '%1' değil, 1 ile 6 arasında sayılar alır.</translation>
    </message>
    <message>
        <source>1  Device</source>
        <translation>1  Cihaz</translation>
    </message>
    <message>
        <source>1: each class</source>
        <translation>1: her sınıf</translation>
    </message>
    <message>
        <source>2  App</source>
        <translation>2  Uygulama</translation>
    </message>
    <message>
        <source>2: each pair</source>
        <translation>2: her ikili</translation>
    </message>
    <message>
        <source>3  Run</source>
        <translation>3  Koşum</translation>
    </message>
    <message>
        <source>3: each triple</source>
        <translation>3: her üçlü</translation>
    </message>
    <message>
        <source>=, &lt;&gt;, &lt;, &lt;=, &gt;, &gt;=, IN or LIKE</source>
        <translation>=, &lt;&gt;, &lt;, &lt;=, &gt;, &gt;=, IN ya da LIKE</translation>
    </message>
    <message>
        <source>A '{' is never closed.</source>
        <translation>Bir '{' hiç kapatılmamış.</translation>
    </message>
    <message>
        <source>A .csv or .json dictionary, laid over the built-in domains.</source>
        <translation>Yerleşik değer kümelerinin üzerine uygulanan bir .csv ya da .json sözlüğü.</translation>
    </message>
    <message>
        <source>A W3C statechart whose guards can be run.</source>
        <translation>Koşulları çalıştırılabilen bir W3C durum şeması.</translation>
    </message>
    <message>
        <source>A built-in demo (%1), or the path of a described or recorded app, on a virtual phone.</source>
        <translation>Sanal telefonda, yerleşik bir demo (%1) ya da tanımlanmış veya kaydedilmiş bir uygulamanın yolu.</translation>
    </message>
    <message>
        <source>A built-in demo or a described app; repeat it for several. Default: every demo.</source>
        <translation>Yerleşik bir demo ya da tanımlanmış uygulama; birden çoğu için yineleyin. Varsayılan: tüm demolar.</translation>
    </message>
    <message>
        <source>A built-in demo, or the path of a described or recorded app.</source>
        <translation>Yerleşik bir demo ya da tanımlanmış veya kaydedilmiş bir uygulamanın yolu.</translation>
    </message>
    <message>
        <source>A cell opens with a quotation mark and does not end with one.</source>
        <translation>Bir hücre tırnakla başlıyor ama tırnakla bitmiyor.</translation>
    </message>
    <message>
        <source>A class holds values that the app should treat alike, parted by commas. LOW..HIGH is a range, and {unique} is new in every row.</source>
        <translation>Sınıf, uygulamanın aynı biçimde ele alması gereken, virgülle ayrılmış değerleri içerir. LOW..HIGH bir aralıktır; {unique} her satırda yenidir.</translation>
    </message>
    <message>
        <source>A code label</source>
        <translation>Bir kod etiketi</translation>
    </message>
    <message numerus="yes">
        <source>A command for the device is longer than %n byte(s).</source>
        <translation><numerusform>Cihaza gidecek bir komut %n bayttan uzun.</numerusform></translation>
    </message>
    <message>
        <source>A comment begins with '#'.</source>
        <translation>Yorumlar '#' ile başlar.</translation>
    </message>
    <message>
        <source>A copy that reports its methods is installed, signed with your own key. If that means erasing the installed app, you are asked first.</source>
        <translation>Metotlarını bildiren, kendi anahtarınızla imzalı bir kopya yüklenir. Yüklü uygulamanın silinmesi gerekirse önce size sorulur.</translation>
    </message>
    <message>
        <source>A crash.</source>
        <translation>Bir çökme.</translation>
    </message>
    <message>
        <source>A data-flow correction names %1, which the session does not have.</source>
        <translation>Bir veri akışı düzeltmesi, oturumda bulunmayan bir şeyi belirtiyor: %1.</translation>
    </message>
    <message>
        <source>A demo app</source>
        <translation>Demo uygulaması</translation>
    </message>
    <message>
        <source>A demo runs on a virtual phone, so --serial and --package do not apply.</source>
        <translation>Demo sanal telefonda çalışır, bu yüzden --serial ve --package kullanılamaz.</translation>
    </message>
    <message>
        <source>A demo runs on a virtual phone, so --serial does not apply.</source>
        <translation>Demo sanal telefonda çalışır, bu yüzden --serial kullanılamaz.</translation>
    </message>
    <message>
        <source>A demo's name, an app's path or generated:SEED. Repeatable; by default, the demos.</source>
        <translation>Demo adı, uygulama yolu ya da generated:SEED. Yinelenebilir; varsayılan olarak demolar.</translation>
    </message>
    <message>
        <source>A diagram has no widgets, so its goal is dataflow and its format is json.</source>
        <translation>Diyagramda bileşen olmadığından hedefi dataflow, biçimi json olur.</translation>
    </message>
    <message>
        <source>A diagram may have at most %1 nodes and %2 edges.</source>
        <translation>Bir diyagramda en çok %1 düğüm ve %2 kenar olabilir.</translation>
    </message>
    <message>
        <source>A diagram may have at most %1 variables.</source>
        <translation>Bir diyagramda en çok %1 değişken olabilir.</translation>
    </message>
    <message>
        <source>A dictionary may have %1 domains of %2 classes each, and no more.</source>
        <translation>Bir sözlükte en çok %1 değer kümesi, her birinde en çok %2 sınıf olabilir.</translation>
    </message>
    <message>
        <source>A dictionary may have %1 keywords and values in all, and no more.</source>
        <translation>Bir sözlükte toplam en çok %1 anahtar sözcük ve değer olabilir.</translation>
    </message>
    <message>
        <source>A fault, and the device time at which it strikes. Repeatable.</source>
        <translation>Bir arıza ve ortaya çıkacağı cihaz süresi. Yinelenebilir.</translation>
    </message>
    <message>
        <source>A model from which GraphWalker generates paths.</source>
        <translation>GraphWalker'ın yol üretebileceği bir model.</translation>
    </message>
    <message>
        <source>A name or keyword is longer than the limit of %1 characters.</source>
        <translation>Bir ad ya da anahtar sözcük %1 karakter sınırını aşıyor.</translation>
    </message>
    <message>
        <source>A name such as APP_PASSWORD, not the secret itself</source>
        <translation>Gizli değerin kendisi değil, APP_PASSWORD gibi bir ad</translation>
    </message>
    <message>
        <source>A password, PIN or code written here would be copied into sessions and scripts.</source>
        <translation>Buraya yazılan parola, PIN ya da kod oturumlara ve betiklere kopyalanır.</translation>
    </message>
    <message>
        <source>A physical phone, API level %1.</source>
        <translation>Gerçek telefon, API düzeyi %1.</translation>
    </message>
    <message>
        <source>A program on this computer that puts the app's back end as it was. It runs before each launch from a clean start, and not through a shell.</source>
        <translation>Bu bilgisayarda, uygulamanın arka ucunu eski hâline getiren bir program. Her temiz başlatmadan önce, kabuk kullanılmadan çalışır.</translation>
    </message>
    <message>
        <source>A rule gives %1 the domain %2.</source>
        <translation>Bir kural, %1 için %2 değer kümesini veriyor.</translation>
    </message>
    <message>
        <source>A run is already under way.</source>
        <translation>Zaten süren bir koşum var.</translation>
    </message>
    <message>
        <source>A run is under way.</source>
        <translation>Süren bir koşum var.</translation>
    </message>
    <message>
        <source>A run lists the app's activities here, and an instrumented app's methods.</source>
        <translation>Koşum, uygulamanın Activity'lerini ve enstrümante uygulamanın metotlarını burada listeler.</translation>
    </message>
    <message>
        <source>A run stops after this long, and can be resumed</source>
        <translation>Koşum bu süreden sonra durur ve sürdürülebilir</translation>
    </message>
    <message>
        <source>A run stops after this many actions</source>
        <translation>Koşum bu kadar eylemden sonra durur</translation>
    </message>
    <message>
        <source>A screen could not be read: Android found no active window.</source>
        <translation>Bir ekran okunamadı: Android etkin pencere bulamadı.</translation>
    </message>
    <message>
        <source>A screen could not be read: its dump ended with '%1'.</source>
        <translation>Bir ekran okunamadı: dökümü '%1' ile sonlandı.</translation>
    </message>
    <message>
        <source>A screen could not be read: its dump was missing or truncated each time.</source>
        <translation>Bir ekran okunamadı: dökümü her seferinde ya yoktu ya da yarımdı.</translation>
    </message>
    <message numerus="yes">
        <source>A screen may have at most %n widget(s).</source>
        <translation><numerusform>Bir ekranda en çok %n bileşen olabilir.</numerusform></translation>
    </message>
    <message>
        <source>A screen never goes idle, so the stock driver cannot read it. --driver resident can.</source>
        <translation>Bir ekran hiç durulmadığı için standart sürücü onu okuyamıyor. --driver resident okuyabilir.</translation>
    </message>
    <message>
        <source>A screen uses an input, and that was not noticed</source>
        <translation>Bir ekran bir girdiyi kullanıyor ama bu fark edilmedi</translation>
    </message>
    <message>
        <source>A second session for chart to overlay.</source>
        <translation>chart biçiminin üste bindireceği ikinci oturum.</translation>
    </message>
    <message>
        <source>A secret reaches no file, picture or log</source>
        <translation>Gizli değer hiçbir dosyaya, resme ya da günlüğe girmez</translation>
    </message>
    <message>
        <source>A secret that is not ASCII had to be typed by the resident driver, which copies it to the phone's log. 'adb logcat -c' erases that.</source>
        <translation>ASCII olmayan bir gizli değeri kalıcı sürücü yazmak zorunda kaldı; bu sürücü onu telefonun günlüğüne kopyalar. 'adb logcat -c' bunu siler.</translation>
    </message>
    <message numerus="yes">
        <source>A split app of %n APK(s), installed when you start</source>
        <translation><numerusform>%n APK'den oluşan bölünmüş uygulama, başlattığınızda yüklenir</numerusform></translation>
    </message>
    <message>
        <source>A state diagram for a wiki or a design document.</source>
        <translation>Viki ya da tasarım belgesi için durum diyagramı.</translation>
    </message>
    <message>
        <source>A suite that was generated with --format json.</source>
        <translation>--format json ile üretilmiş bir test takımı.</translation>
    </message>
    <message>
        <source>A table may have %1 lines of %2 cells, and no more.</source>
        <translation>Bir tabloda en çok %1 satır, her satırda en çok %2 hücre olabilir.</translation>
    </message>
    <message>
        <source>A test fails on %1 itself. %2</source>
        <translation>Bir test %1 uygulamasının kendisinde başarısız oluyor. %2</translation>
    </message>
    <message>
        <source>A test of a known crash passes when the crash comes back, and only then.</source>
        <translation>Bilinen bir çökmenin testi, yalnızca çökme yinelenirse geçer.</translation>
    </message>
    <message>
        <source>A test that needs more than you allow here is skipped.</source>
        <translation>Burada izin verdiğinizden fazlasını gerektiren test atlanır.</translation>
    </message>
    <message>
        <source>A text field gets this domain when its label, hint or id has one of the keywords. Part keywords and values with commas.</source>
        <translation>Etiketinde, ipucunda ya da kimliğinde anahtar sözcüklerden biri geçen metin alanı bu değer kümesini alır. Anahtar sözcükleri ve değerleri virgülle ayırın.</translation>
    </message>
    <message>
        <source>A value is longer than the limit of %1 characters.</source>
        <translation>Bir değer %1 karakter sınırını aşıyor.</translation>
    </message>
    <message>
        <source>A value that opens with a quote must end with one.</source>
        <translation>Tırnakla başlayan değer tırnakla bitmeli.</translation>
    </message>
    <message>
        <source>A way in which some phones differ. Repeatable.</source>
        <translation>Bazı telefonların farklı davrandığı bir yön. Yinelenebilir.</translation>
    </message>
    <message>
        <source>A widget class</source>
        <translation>Bir bileşen sınıfı</translation>
    </message>
    <message>
        <source>A widget goal types the special characters and seeded random strings into text fields.</source>
        <translation>Bileşen hedefi, alanlara özel karakterleri ve tohumdan üretilen rastgele metinleri yazar.</translation>
    </message>
    <message>
        <source>ADB_SERVER_SOCKET must be tcp:PORT or tcp:HOST:PORT, not '%1'.</source>
        <translation>ADB_SERVER_SOCKET, '%1' değil, tcp:PORT ya da tcp:HOST:PORT olmalı.</translation>
    </message>
    <message>
        <source>ANDROID_ADB_SERVER_PORT must be a number from 1 to 65535, not '%1'.</source>
        <translation>ANDROID_ADB_SERVER_PORT, '%1' değil, 1 ile 65535 arasında bir sayı olmalı.</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Eylem</translation>
    </message>
    <message>
        <source>Action budget</source>
        <translation>Eylem bütçesi</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Eylemler</translation>
    </message>
    <message>
        <source>Activities</source>
        <translation>Activity'ler</translation>
    </message>
    <message>
        <source>Activities and code</source>
        <translation>Activity'ler ve kod</translation>
    </message>
    <message>
        <source>Activities and methods</source>
        <translation>Activity'ler ve metotlar</translation>
    </message>
    <message>
        <source>Activities: %1.</source>
        <translation>Activity'ler: %1.</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Activity</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>Gerçek boyut</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Uyarlamalı</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ekle</translation>
    </message>
    <message>
        <source>Add --resume to carry it on, or choose another name.</source>
        <translation>Sürdürmek için --resume ekleyin ya da başka bir ad seçin.</translation>
    </message>
    <message>
        <source>Add a class</source>
        <translation>Sınıf ekle</translation>
    </message>
    <message>
        <source>Add a domain</source>
        <translation>Değer kümesi ekle</translation>
    </message>
    <message>
        <source>Add a kind of field</source>
        <translation>Bir alan türü ekle</translation>
    </message>
    <message>
        <source>Add a login step</source>
        <translation>Giriş adımı ekle</translation>
    </message>
    <message>
        <source>Add a resourceId, a label or a key.</source>
        <translation>Bir resourceId, label ya da key ekleyin.</translation>
    </message>
    <message>
        <source>Add a row on %1</source>
        <translation>%1 ekranına satır ekle</translation>
    </message>
    <message>
        <source>Add a row…</source>
        <translation>Satır ekle…</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Kural ekle</translation>
    </message>
    <message>
        <source>Add a step after the selected one</source>
        <translation>Seçili adımdan sonra bir adım ekle</translation>
    </message>
    <message>
        <source>Add a use</source>
        <translation>Kullanım ekle</translation>
    </message>
    <message>
        <source>Add a use…</source>
        <translation>Kullanım ekle…</translation>
    </message>
    <message>
        <source>Add a value without '~'.</source>
        <translation>'~' içermeyen bir değer ekleyin.</translation>
    </message>
    <message>
        <source>Add values that the app should treat alike</source>
        <translation>Uygulamanın aynı biçimde ele alması gereken değerler ekle</translation>
    </message>
    <message numerus="yes">
        <source>Adds %n row(s) on %1. Finished rows are kept.</source>
        <translation><numerusform>%1 için %n satır ekler. Biten satırlar korunur.</numerusform></translation>
    </message>
    <message>
        <source>Adds no row on the screens found so far.</source>
        <translation>Şimdiye dek bulunan ekranlara satır eklemez.</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Gelişmiş</translation>
    </message>
    <message>
        <source>Advanced offers a driver that can.</source>
        <translation>Gelişmiş bölümünde bunu yapabilen bir sürücü var.</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Öneri</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Sonra</translation>
    </message>
    <message numerus="yes">
        <source>After %n action(s), %1</source>
        <translation><numerusform>%n eylemden sonra, %1</numerusform></translation>
    </message>
    <message>
        <source>After equal numbers of actions</source>
        <translation>Eşit sayıda eylemden sonra</translation>
    </message>
    <message>
        <source>All links</source>
        <translation>Tüm bağlantılar</translation>
    </message>
    <message>
        <source>All models</source>
        <translation>Tüm modeller</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>İzin ver</translation>
    </message>
    <message>
        <source>Allow %1?</source>
        <translation>%1 için izin verilsin mi?</translation>
    </message>
    <message>
        <source>Allow it if the app's data and account are disposable.</source>
        <translation>Uygulamanın verileri ve hesabı gözden çıkarılabilirse izin verin.</translation>
    </message>
    <message>
        <source>Allow or deny widgets or whole activities</source>
        <translation>Bileşenlere ya da bütün Activity'lere izin ver veya yasakla</translation>
    </message>
    <message>
        <source>Allow this one alone, or test the app instead of browsing it.</source>
        <translation>Yalnızca buna izin verin ya da uygulamada gezinmek yerine onu test edin.</translation>
    </message>
    <message>
        <source>Allow…</source>
        <translation>İzin ver…</translation>
    </message>
    <message>
        <source>Also draw the ways back, and the links to shared screens</source>
        <translation>Dönüş yollarını ve ortak ekranlara giden bağlantıları da çiz</translation>
    </message>
    <message>
        <source>Also probes this package and those under it; '*' is all. Default: only the app's own code.</source>
        <translation>Bu pakete ve altındakilere de sonda ekler; '*' hepsidir. Varsayılan: yalnızca uygulamanın kendi kodu.</translation>
    </message>
    <message>
        <source>Also runs the tests that sign out, delete, pay, call or send.</source>
        <translation>Çıkış yapan, silen, ödeyen, arayan ya da gönderen testleri de çalıştırır.</translation>
    </message>
    <message>
        <source>Also taps what signs out, deletes, pays, calls or sends.</source>
        <translation>Çıkış yapan, silen, ödeyen, arayan ya da gönderen bileşenlere de dokunur.</translation>
    </message>
    <message>
        <source>Also writes a profile to fill in. One that is already there gains the missing rules.</source>
        <translation>Doldurulacak bir profil de yazar. Profil zaten varsa eksik kurallar ona eklenir.</translation>
    </message>
    <message>
        <source>Also writes the data flow as a PlantUML activity diagram.</source>
        <translation>Veri akışını PlantUML etkinlik diyagramı olarak da yazar.</translation>
    </message>
    <message>
        <source>An APK, or a split app as a folder or an .apks file.</source>
        <translation>Bir APK ya da klasör veya .apks dosyası olarak bölünmüş uygulama.</translation>
    </message>
    <message>
        <source>An activity</source>
        <translation>Bir Activity</translation>
    </message>
    <message numerus="yes">
        <source>An app may have at most %n widget(s).</source>
        <translation><numerusform>Bir uygulamada en çok %n bileşen olabilir.</numerusform></translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>Bir argüman eksik.</translation>
    </message>
    <message>
        <source>An emulator, API level %1.</source>
        <translation>Emülatör, API düzeyi %1.</translation>
    </message>
    <message numerus="yes">
        <source>An expression may have at most %n character(s).</source>
        <translation><numerusform>Bir ifadede en çok %n karakter olabilir.</numerusform></translation>
    </message>
    <message>
        <source>Android apps (*.apk *.apks *.xapk)</source>
        <translation>Android uygulamaları (*.apk *.apks *.xapk)</translation>
    </message>
    <message>
        <source>Android before API level %1 is not supported, and may not work.</source>
        <translation>API düzeyi %1 öncesi Android desteklenmez ve çalışmayabilir.</translation>
    </message>
    <message>
        <source>Anomalies</source>
        <translation>Anomaliler</translation>
    </message>
    <message>
        <source>Anomaly: %1</source>
        <translation>Anomali: %1</translation>
    </message>
    <message>
        <source>Another installed app than the one that was explored.</source>
        <translation>Keşfedilenden başka bir yüklü uygulama.</translation>
    </message>
    <message>
        <source>Another run of droidatlas is using device %1.</source>
        <translation>Başka bir droidatlas koşumu %1 cihazını kullanıyor.</translation>
    </message>
    <message>
        <source>Answer on %1</source>
        <translation>%1 ekranındaki yanıt</translation>
    </message>
    <message>
        <source>App</source>
        <translation>Uygulama</translation>
    </message>
    <message>
        <source>App's data</source>
        <translation>Uygulama verileri</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Uygula</translation>
    </message>
    <message>
        <source>Apps</source>
        <translation>Uygulamalar</translation>
    </message>
    <message>
        <source>Are the data and the account of %1 disposable?</source>
        <translation>%1 uygulamasının verileri ve hesabı gözden çıkarılabilir mi?</translation>
    </message>
    <message>
        <source>Arrange the screens afresh</source>
        <translation>Ekranları baştan yerleştir</translation>
    </message>
    <message>
        <source>As CSV</source>
        <translation>CSV olarak</translation>
    </message>
    <message>
        <source>As PNG, SVG or PDF</source>
        <translation>PNG, SVG ya da PDF olarak</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>Kaydedildiği gibi</translation>
    </message>
    <message>
        <source>As the run's</source>
        <translation>Koşumunkiyle aynı</translation>
    </message>
    <message>
        <source>Ask me</source>
        <translation>Bana sor</translation>
    </message>
    <message>
        <source>Ask me when %1 shows</source>
        <translation>%1 görününce bana sor</translation>
    </message>
    <message>
        <source>At launch</source>
        <translation>Açılışta</translation>
    </message>
    <message>
        <source>At least one option is required.</source>
        <translation>En az bir seçenek gerekli.</translation>
    </message>
    <message numerus="yes">
        <source>At this strength a form of five fields takes about %n row(s), or roughly %1 min on the device.</source>
        <translation><numerusform>Bu derecede beş alanlı bir form yaklaşık %n satır, yani cihazda kabaca %1 dk sürer.</numerusform></translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Önce</translation>
    </message>
    <message>
        <source>Begin with their names, separated by tabs.</source>
        <translation>Sekmeyle ayrılmış parametre adlarıyla başlayın.</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Engellendi</translation>
    </message>
    <message>
        <source>Blocked:</source>
        <translation>Engellenenler:</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>İkisi birden</translation>
    </message>
    <message numerus="yes">
        <source>Brackets may be nested at most %n deep.</source>
        <translation><numerusform>Parantezler en çok %n düzey iç içe olabilir.</numerusform></translation>
    </message>
    <message>
        <source>Breadth first</source>
        <translation>Genişlik öncelikli</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Gezinme</translation>
    </message>
    <message>
        <source>Browsing navigates and searches. It submits nothing and changes no switch.</source>
        <translation>Gezinme, ekranları dolaşır ve arama yapar. Hiçbir şey göndermez, hiçbir anahtarı değiştirmez.</translation>
    </message>
    <message>
        <source>Built in. It runs the demo apps.</source>
        <translation>Yerleşik. Demo uygulamalarını çalıştırır.</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>%1 değişkenine göre</translation>
    </message>
    <message>
        <source>CSV (*.csv);;JSON (*.json)</source>
        <translation>CSV (*.csv);;JSON (*.json)</translation>
    </message>
    <message>
        <source>Cannot copy %1 from device %2: %3.</source>
        <translation>%1, %2 cihazından kopyalanamıyor: %3.</translation>
    </message>
    <message>
        <source>Cannot copy %1 to device %2: %3.</source>
        <translation>%1, %2 cihazına kopyalanamıyor: %3.</translation>
    </message>
    <message>
        <source>Cannot create %1: %2.</source>
        <translation>%1 oluşturulamıyor: %2.</translation>
    </message>
    <message>
        <source>Cannot finish %1: the disk may be full.</source>
        <translation>%1 tamamlanamıyor: disk dolu olabilir.</translation>
    </message>
    <message>
        <source>Cannot instrument %1 in %2. %3</source>
        <translation>%2 içindeki %1 enstrümante edilemiyor. %3</translation>
    </message>
    <message>
        <source>Cannot listen on port %1: %2.</source>
        <translation>%1 portu dinlenemiyor: %2.</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1.</source>
        <translation>Geçici klasör oluşturulamıyor: %1.</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>%1 klasörü oluşturulamıyor.</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>%1 açılamıyor: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 okunamıyor: %2.</translation>
    </message>
    <message>
        <source>Cannot save a copy as %1.</source>
        <translation>Kopya %1 olarak kaydedilemiyor.</translation>
    </message>
    <message>
        <source>Cannot start droidatlas-layout, which arranges the graph.</source>
        <translation>Grafı yerleştiren droidatlas-layout başlatılamıyor.</translation>
    </message>
    <message>
        <source>Cannot unpack %1 from %2: %3.</source>
        <translation>%2 içinden %1 çıkarılamıyor: %3.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>%1 kullanılamıyor: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 yazılamıyor: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: its folder is missing, full or read-only.</source>
        <translation>%1 yazılamıyor: klasörü yok, dolu ya da salt okunur.</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>Standart çıktıya yazılamıyor.</translation>
    </message>
    <message>
        <source>Cannot write to the folder %1.</source>
        <translation>%1 klasörüne yazılamıyor.</translation>
    </message>
    <message>
        <source>Carries on the session. --allow-risky, --reset clear and a profile with a reset command must be given again.</source>
        <translation>Oturumu sürdürür. --allow-risky, --reset clear ve sıfırlama komutu içeren profil yeniden verilmelidir.</translation>
    </message>
    <message>
        <source>Cell %1 is under no column of the header.</source>
        <translation>%1. hücre başlığın hiçbir sütununa denk gelmiyor.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Değişiklik</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>verb</comment>
        <translation>Değiştir</translation>
    </message>
    <message>
        <source>Change domain…</source>
        <translation>Kümeyi değiştir…</translation>
    </message>
    <message>
        <source>Change or remove it in the session's .dataflow.json file.</source>
        <translation>Onu oturumun .dataflow.json dosyasında değiştirin ya da kaldırın.</translation>
    </message>
    <message>
        <source>Change the domain of %1</source>
        <translation>%1 alanının değer kümesini değiştir</translation>
    </message>
    <message>
        <source>Change the inputs</source>
        <translation>Girdileri değiştir</translation>
    </message>
    <message>
        <source>Change the screen's strength or constraints.</source>
        <translation>Ekranın derecesini ya da kısıtlarını değiştirin.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Değişiklikler</translation>
    </message>
    <message>
        <source>Changing %1</source>
        <translation>%1 değiştiriliyor</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Grafik</translation>
    </message>
    <message>
        <source>Check its cable or network.</source>
        <translation>Kablosunu ya da ağını kontrol edin.</translation>
    </message>
    <message>
        <source>Check its cable, and unlock it.</source>
        <translation>Kablosunu denetleyin ve kilidini açın.</translation>
    </message>
    <message>
        <source>Check its connection.</source>
        <translation>Bağlantısını kontrol edin.</translation>
    </message>
    <message>
        <source>Check its name with 'adb shell pm list packages', or give its APK.</source>
        <translation>Adını 'adb shell pm list packages' ile kontrol edin ya da APK'sını verin.</translation>
    </message>
    <message>
        <source>Check that it opens from the phone's launcher.</source>
        <translation>Telefonun ana ekranından açıldığını kontrol edin.</translation>
    </message>
    <message>
        <source>Check that the disk has room and that you may write there.</source>
        <translation>Diskte yer olduğunu ve oraya yazma izniniz olduğunu kontrol edin.</translation>
    </message>
    <message>
        <source>Check the device's connection.</source>
        <translation>Cihazın bağlantısını kontrol edin.</translation>
    </message>
    <message>
        <source>Check the profile's login and its secrets, then resume the session.</source>
        <translation>Profilin giriş adımlarını ve gizli değerlerini kontrol edip oturumu sürdürün.</translation>
    </message>
    <message>
        <source>Check the profile's login and its secrets, then resume.</source>
        <translation>Profilin giriş adımlarını ve gizli değerlerini kontrol edip sürdürün.</translation>
    </message>
    <message>
        <source>Choose a described app, or a recording's graph.json</source>
        <translation>Bir uygulama tanımı ya da bir kaydın graph.json dosyasını seçin</translation>
    </message>
    <message>
        <source>Choose a goal, and generate tests from the model.</source>
        <translation>Bir hedef seçip modelden test üretin.</translation>
    </message>
    <message>
        <source>Choose a widget to see its properties.</source>
        <translation>Özelliklerini görmek için bir bileşen seçin.</translation>
    </message>
    <message>
        <source>Choose an APK, or the parts of a split app, to install and explore</source>
        <translation>Yüklenip keşfedilecek bir APK ya da bölünmüş bir uygulamanın parçalarını seçin</translation>
    </message>
    <message>
        <source>Choose an app</source>
        <translation>Uygulama seçin</translation>
    </message>
    <message>
        <source>Choose an app and press Start.</source>
        <translation>Bir uygulama seçip Başlat'a basın.</translation>
    </message>
    <message>
        <source>Choose an app.</source>
        <translation>Bir uygulama seçin.</translation>
    </message>
    <message>
        <source>Choose an earlier session of this app</source>
        <translation>Bu uygulamanın önceki bir oturumunu seçin</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Başka bir ad seçin.</translation>
    </message>
    <message>
        <source>Choose its domain, pin a value, or add a keyword to the dictionary.</source>
        <translation>Değer kümesini seçin, bir değer sabitleyin ya da sözlüğe anahtar sözcük ekleyin.</translation>
    </message>
    <message>
        <source>Choose its domain…</source>
        <translation>Değer kümesini seç…</translation>
    </message>
    <message>
        <source>Choose one file, or the APKs of one app, each with a name of its own.</source>
        <translation>Tek bir dosya ya da bir uygulamanın, adları birbirinden farklı APK'lerini seçin.</translation>
    </message>
    <message>
        <source>Choose one with --serial.</source>
        <translation>--serial ile birini seçin.</translation>
    </message>
    <message>
        <source>Choose the classes yourself</source>
        <translation>Sınıfları kendiniz seçin</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Sınıflar</translation>
    </message>
    <message>
        <source>Classes of an input.</source>
        <translation>Bir girdinin sınıf sayısı.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Temizle</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>Seçimi temizle</translation>
    </message>
    <message>
        <source>Clear the selection, so that every pane follows the phone</source>
        <translation>Her panelin telefonu izlemesi için seçimi temizle</translation>
    </message>
    <message>
        <source>Click a field, then type.</source>
        <translation>Bir alana tıklayın, sonra yazın.</translation>
    </message>
    <message>
        <source>Click a widget in the picture to see how it is treated, and why.</source>
        <translation>Nasıl ve neden öyle ele alındığını görmek için resimde bir bileşene tıklayın.</translation>
    </message>
    <message>
        <source>Click a widget on the live screen to pin its value, change its domain or keep the explorer off it. Rules are kept for this app.</source>
        <translation>Değerini sabitlemek, değer kümesini değiştirmek ya da keşfi ondan uzak tutmak için canlı ekranda bir bileşene tıklayın. Kurallar bu uygulama için saklanır.</translation>
    </message>
    <message>
        <source>Click to tap, right-click to long-press, and click a field to type.</source>
        <translation>Dokunmak için tıklayın, uzun basmak için sağ tıklayın, yazmak için bir alana tıklayın.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Close it on the device, or restart the device.</source>
        <translation>Onu cihazda kapatın ya da cihazı yeniden başlatın.</translation>
    </message>
    <message>
        <source>Close it there first. If none is running, delete %1.</source>
        <translation>Önce orada kapatın. Çalışan yoksa %1 dosyasını silin.</translation>
    </message>
    <message>
        <source>Close this session and choose what to explore</source>
        <translation>Bu oturumu kapatıp neyin keşfedileceğini seç</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Kümeler</translation>
    </message>
    <message>
        <source>Clusters the apps' strings into candidate domains and keywords.</source>
        <translation>Uygulamaların metinlerini aday değer kümeleri ve anahtar sözcükler hâlinde kümeler.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kod</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Kombinasyonlar</translation>
    </message>
    <message>
        <source>Combinations covered</source>
        <translation>Kapsanan kombinasyonlar</translation>
    </message>
    <message>
        <source>Combinations: %1 of %2. Actions: %3.</source>
        <translation>Kombinasyon: %1 / %2. Eylem: %3.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Komut</translation>
    </message>
    <message>
        <source>Compare it with the labels and ids on its screen.</source>
        <translation>Ekranındaki etiketler ve kimliklerle karşılaştırın.</translation>
    </message>
    <message>
        <source>Compare or export</source>
        <translation>Karşılaştır ya da dışa aktar</translation>
    </message>
    <message>
        <source>Compare with a session</source>
        <translation>Bir oturumla karşılaştır</translation>
    </message>
    <message>
        <source>Compare with a session…</source>
        <translation>Bir oturumla karşılaştır…</translation>
    </message>
    <message>
        <source>Compare with an earlier session</source>
        <translation>Önceki bir oturumla karşılaştır</translation>
    </message>
    <message>
        <source>Compare with an earlier session, and what differs stands out in the graph.</source>
        <translation>Önceki bir oturumla karşılaştırın; farklı olanlar grafta öne çıkar.</translation>
    </message>
    <message>
        <source>Compare with…</source>
        <translation>Karşılaştır…</translation>
    </message>
    <message>
        <source>Compares at equal actions on this app of an emulator, filling its forms.</source>
        <translation>Bir emülatördeki bu uygulamada, formlarını doldurarak eşit eylem sayısıyla karşılaştırır.</translation>
    </message>
    <message>
        <source>Compares at equal actions on this virtual app, instead of on many models.</source>
        <translation>Çok sayıda model yerine bu sanal uygulamada, eşit eylem sayısıyla karşılaştırır.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Karşılaştırılıyor…</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Doğrulanan</translation>
    </message>
    <message>
        <source>Confirmed guards</source>
        <translation>Doğrulanan koşullar</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Bağlanılıyor…</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Kısıtlar</translation>
    </message>
    <message>
        <source>Constraints are in PICT's language, over this screen's labels and class names. Rows that break them are not run.</source>
        <translation>Kısıtlar PICT dilinde, bu ekranın etiketleri ve sınıf adlarıyla yazılır. Bunlara uymayan satırlar koşulmaz.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Copy for a spreadsheet</source>
        <translation>Hesap tablosu için kopyala</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <translation>Raporu kopyala</translation>
    </message>
    <message>
        <source>Copy the rows as they are shown</source>
        <translation>Satırları göründüğü gibi kopyala</translation>
    </message>
    <message>
        <source>Copy the session, as it is now, to another file</source>
        <translation>Oturumu şu anki hâliyle başka bir dosyaya kopyala</translation>
    </message>
    <message>
        <source>Could not be read:</source>
        <translation>Okunamayanlar:</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Kapsam</translation>
    </message>
    <message>
        <source>Coverage chart</source>
        <translation>Kapsam grafiği</translation>
    </message>
    <message>
        <source>Coverage of %1</source>
        <translation>%1 kapsamı</translation>
    </message>
    <message>
        <source>Coverage table</source>
        <translation>Kapsam tablosu</translation>
    </message>
    <message>
        <source>Covering array</source>
        <translation>Kapsayan dizi</translation>
    </message>
    <message>
        <source>Covering strengths. Default: 2, and 2,3 for one app.</source>
        <translation>Kapsama dereceleri. Varsayılan: 2; tek uygulama için 2,3.</translation>
    </message>
    <message>
        <source>Covers every combination of this many values, from 1 to 6.</source>
        <translation>Bu sayıda değerin her kombinasyonunu kapsar; 1 ile 6 arası.</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>Çökme</translation>
    </message>
    <message>
        <source>Crash %1: %2</source>
        <translation>%1 çökme: %2</translation>
    </message>
    <message>
        <source>Crash: %1</source>
        <translation>Çökme: %1</translation>
    </message>
    <message>
        <source>Crashed on</source>
        <translation>Çökme anı</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>Çökmeler</translation>
    </message>
    <message>
        <source>Crashes (%1)</source>
        <translation>Çökmeler (%1)</translation>
    </message>
    <message>
        <source>Crashes as failures and gaps as skipped tests, for CI.</source>
        <translation>CI için: çökmeler başarısız, eksikler atlanmış test olarak.</translation>
    </message>
    <message>
        <source>Crashes, and whatever was held back or not reached, are listed here.</source>
        <translation>Çökmeler ile dokunulmayan ya da ulaşılamayan her şey burada listelenir.</translation>
    </message>
    <message>
        <source>Cross-validated</source>
        <translation>Çapraz doğrulama</translation>
    </message>
    <message>
        <source>Crowded</source>
        <translation>Kalabalık</translation>
    </message>
    <message>
        <source>Data flow</source>
        <translation>Veri akışı</translation>
    </message>
    <message>
        <source>Data-flow tests will then carry the input's value to that screen.</source>
        <translation>Veri akışı testleri bundan sonra girdinin değerini o ekrana taşır.</translation>
    </message>
    <message>
        <source>Decide whether the explorer may use this widget</source>
        <translation>Keşfin bu bileşeni kullanıp kullanamayacağını belirle</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Varsayılan</translation>
    </message>
    <message>
        <source>Definitions and uses</source>
        <translation>Tanımlar ve kullanımlar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Delete the selected domain or class</source>
        <translation>Seçili değer kümesini ya da sınıfı sil</translation>
    </message>
    <message>
        <source>Demo speed</source>
        <translation>Demo hızı</translation>
    </message>
    <message>
        <source>Depth first</source>
        <translation>Derinlik öncelikli</translation>
    </message>
    <message>
        <source>Description: %1</source>
        <translation>Açıklama: %1</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Ayrıntılar</translation>
    </message>
    <message>
        <source>Details %1</source>
        <translation>Ayrıntılar %1</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Cihaz</translation>
    </message>
    <message>
        <source>Device %1 could not be reached to put these back, which the next run on it will do: %2.</source>
        <translation>Şunları eski hâline getirmek için %1 cihazına ulaşılamadı; cihazdaki bir sonraki koşum bunu yapacak: %2.</translation>
    </message>
    <message>
        <source>Device %1 did not finish '%2' in time.</source>
        <translation>%1 cihazı '%2' komutunu zamanında bitirmedi.</translation>
    </message>
    <message>
        <source>Device %1 did not install %2: %3</source>
        <translation>%1 cihazına %2 yüklenemedi: %3</translation>
    </message>
    <message>
        <source>Device %1 did not let the setting %2 be put back to %3.</source>
        <translation>%1 cihazı, %2 ayarının %3 değerine döndürülmesine izin vermedi.</translation>
    </message>
    <message>
        <source>Device %1 did not uninstall %2: %3</source>
        <translation>%1 cihazından %2 kaldırılamadı: %3</translation>
    </message>
    <message>
        <source>Device %1 does not let adb tap or type (INJECT_EVENTS is refused).</source>
        <translation>%1 cihazı adb'nin dokunmasına ve yazmasına izin vermiyor (INJECT_EVENTS reddedildi).</translation>
    </message>
    <message>
        <source>Device %1 does not let adb turn its animations off, so the run will be slower. Turn them off in its developer options.</source>
        <translation>%1 cihazı adb'nin animasyonları kapatmasına izin vermiyor, bu yüzden koşum daha yavaş olacak. Onları geliştirici seçeneklerinden kapatın.</translation>
    </message>
    <message>
        <source>Device %1 does not say where its APK is.</source>
        <translation>%1 cihazı APK'nın yerini bildirmiyor.</translation>
    </message>
    <message>
        <source>Device %1 has no 'input' command, so it cannot be tapped.</source>
        <translation>%1 cihazında 'input' komutu yok, bu yüzden ekranına dokunulamıyor.</translation>
    </message>
    <message>
        <source>Device %1 is locked.</source>
        <translation>%1 cihazı kilitli.</translation>
    </message>
    <message>
        <source>Device %1 is not attached.</source>
        <translation>%1 cihazı bağlı değil.</translation>
    </message>
    <message>
        <source>Device %1 is not ready: adb lists it as '%2'.</source>
        <translation>%1 cihazı hazır değil: adb onu '%2' olarak listeliyor.</translation>
    </message>
    <message>
        <source>Device %1 is offline.</source>
        <translation>%1 cihazı çevrimdışı.</translation>
    </message>
    <message>
        <source>Device %1 is unauthorised: it has not allowed USB debugging from this computer.</source>
        <translation>%1 cihazı yetkisiz: bu bilgisayardan USB hata ayıklamasına izin vermemiş.</translation>
    </message>
    <message>
        <source>Device %1 keeps showing the dialog '%2'.</source>
        <translation>%1 cihazı sürekli '%2' iletişim kutusunu gösteriyor.</translation>
    </message>
    <message>
        <source>Device %1 sent more than the limit of %2 MB.</source>
        <translation>%1 cihazının gönderdiği veri %2 MB sınırını aşıyor.</translation>
    </message>
    <message>
        <source>Device %1 was lost (%2).</source>
        <translation>%1 cihazıyla bağlantı koptu (%2).</translation>
    </message>
    <message>
        <source>Device time</source>
        <translation>Cihaz süresi</translation>
    </message>
    <message>
        <source>Device time (simulated)</source>
        <translation>Cihaz süresi (simüle)</translation>
    </message>
    <message>
        <source>Device time is simulated.
</source>
        <translation>Cihaz süresi simüledir.
</translation>
    </message>
    <message>
        <source>Device time: %1.</source>
        <translation>Cihaz süresi: %1.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Cihazlar</translation>
    </message>
    <message>
        <source>Dictionaries (*.csv *.json)</source>
        <translation>Sözlükler (*.csv *.json)</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Sözlük</translation>
    </message>
    <message>
        <source>Dictionary, rules and login</source>
        <translation>Sözlük, kurallar ve giriş</translation>
    </message>
    <message>
        <source>Dictionary, rules, login…</source>
        <translation>Sözlük, kurallar, giriş…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Dismiss this message</source>
        <translation>Bu mesajı kapat</translation>
    </message>
    <message>
        <source>Do not explore this screen</source>
        <translation>Bu ekranı keşfetme</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Değer kümesi</translation>
    </message>
    <message>
        <source>Domain %1, because %2.</source>
        <translation>Değer kümesi %1, çünkü %2.</translation>
    </message>
    <message>
        <source>Domains in CSV or JSON, laid over the built-in ones.</source>
        <translation>Yerleşik olanların üzerine uygulanan, CSV ya da JSON biçiminde değer kümeleri.</translation>
    </message>
    <message>
        <source>Download or build it again.</source>
        <translation>Yeniden indirin ya da derleyin.</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Sürücü</translation>
    </message>
    <message>
        <source>Drop one at a time.</source>
        <translation>Her seferinde bir tane bırakın.</translation>
    </message>
    <message>
        <source>Dump the screen again with 'uiautomator dump'.</source>
        <translation>Ekranın dökümünü 'uiautomator dump' ile yeniden alın.</translation>
    </message>
    <message>
        <source>Each branch must go to a full screen, and the last must have no 'if'.</source>
        <translation>Her dal tam bir ekrana gitmeli ve sonuncusunda 'if' olmamalı.</translation>
    </message>
    <message>
        <source>Edit the keywords or values</source>
        <translation>Anahtar sözcükleri ya da değerleri düzenle</translation>
    </message>
    <message>
        <source>Edit these before the run; they can also change during it</source>
        <translation>Bunları koşumdan önce düzenleyin; koşum sırasında da değiştirilebilirler</translation>
    </message>
    <message>
        <source>Effectiveness</source>
        <translation>Etkililik</translation>
    </message>
    <message>
        <source>Emulator %1</source>
        <translation>Emülatör %1</translation>
    </message>
    <message>
        <source>End the run. Its session can be resumed</source>
        <translation>Koşumu bitir. Oturumu sürdürülebilir</translation>
    </message>
    <message>
        <source>End the search</source>
        <translation>Aramayı bitir</translation>
    </message>
    <message>
        <source>Ends the run after 90s, 30m, 2h or the like; 0 for no limit.</source>
        <translation>Koşumu 90s, 30m, 2h gibi bir süreden sonra bitirir; sınırsız için 0.</translation>
    </message>
    <message>
        <source>Ends the run after so many actions; a row counts as one.</source>
        <translation>Koşumu bu kadar eylemden sonra bitirir; bir satır bir eylem sayılır.</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Büyüt</translation>
    </message>
    <message>
        <source>Enter in %1</source>
        <translation>Enter'a bas: %1</translation>
    </message>
    <message>
        <source>Enter the profile's secrets</source>
        <translation>Profilin gizli değerlerini girin</translation>
    </message>
    <message>
        <source>Equivalent (%1): %2</source>
        <translation>Eşdeğer (%1): %2</translation>
    </message>
    <message>
        <source>Erase %1 from %2?</source>
        <translation>%1, %2 cihazından silinsin mi?</translation>
    </message>
    <message>
        <source>Erase and install</source>
        <translation>Sil ve yükle</translation>
    </message>
    <message>
        <source>Erase and resume</source>
        <translation>Sil ve sürdür</translation>
    </message>
    <message>
        <source>Erase at each restart</source>
        <translation>Her başlatmada sil</translation>
    </message>
    <message>
        <source>Erase its data and resume…</source>
        <translation>Verilerini sil ve sürdür…</translation>
    </message>
    <message>
        <source>Erase only a demo's</source>
        <translation>Yalnızca demoda sil</translation>
    </message>
    <message>
        <source>Erase the app's data before each test</source>
        <translation>Her testten önce uygulamanın verilerini sil</translation>
    </message>
    <message>
        <source>Erase the data of %1?</source>
        <translation>%1 uygulamasının verileri silinsin mi?</translation>
    </message>
    <message>
        <source>Erasing it brings back screens that show only once, and signs the app out</source>
        <translation>Silmek, yalnızca bir kez görünen ekranları geri getirir ve uygulamadan çıkış yaptırır</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Hata: %1</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Tahmin</translation>
    </message>
    <message>
        <source>Every combination of this many inputs' classes is tried</source>
        <translation>Bu sayıda girdinin sınıflarının her kombinasyonu denenir</translation>
    </message>
    <message>
        <source>Every combination of this many inputs' classes is tried. It can change during a run.</source>
        <translation>Bu sayıda girdinin sınıflarının her kombinasyonu denenir. Koşum sırasında değiştirilebilir.</translation>
    </message>
    <message>
        <source>Every field that you fill in must match. With only a screen or an activity, the rule covers all of its widgets. Never touch wins over Allow.</source>
        <translation>Doldurduğunuz her alan eşleşmeli. Yalnızca ekran ya da Activity verilirse kural onun tüm bileşenlerini kapsar. “Asla dokunma”, “İzin ver”den önce gelir.</translation>
    </message>
    <message>
        <source>Every finished step is kept. Connect the device, then resume the session.</source>
        <translation>Biten her adım saklandı. Cihazı bağlayıp oturumu sürdürün.</translation>
    </message>
    <message>
        <source>Every finished step is kept. Mend that, then resume the session.</source>
        <translation>Biten her adım saklandı. Sorunu giderip oturumu sürdürün.</translation>
    </message>
    <message>
        <source>Every finished step is kept; carry on with --resume.</source>
        <translation>Biten her adım saklandı; --resume ile sürdürün.</translation>
    </message>
    <message>
        <source>Every row from now on uses this value.</source>
        <translation>Bundan sonra her satır bu değeri kullanır.</translation>
    </message>
    <message>
        <source>Every run is saved as it goes, and is listed here.</source>
        <translation>Her koşum ilerledikçe kaydedilir ve burada listelenir.</translation>
    </message>
    <message>
        <source>Every step but a launch names the screen that it is done on.</source>
        <translation>Başlatma dışındaki her adım, yapıldığı ekranı belirtir.</translation>
    </message>
    <message>
        <source>Every transition</source>
        <translation>Her geçiş</translation>
    </message>
    <message>
        <source>Every value of '%1' is invalid, which would mask all the others.</source>
        <translation>'%1' parametresinin her değeri geçersiz; bu, diğer hepsini maskeler.</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Kanıt</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Tam doğru</translation>
    </message>
    <message>
        <source>Exact guards</source>
        <translation>Tam doğru koşullar</translation>
    </message>
    <message>
        <source>Expected %1 before '%2'.</source>
        <translation>'%2' öncesinde şu bekleniyordu: %1.</translation>
    </message>
    <message>
        <source>Expected %1 before the end.</source>
        <translation>Bitişten önce şu bekleniyordu: %1.</translation>
    </message>
    <message>
        <source>Expected: %1
Actual: %2
%3</source>
        <translation>Beklenen: %1
Gerçekleşen: %2
%3</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Açıklama</translation>
    </message>
    <message>
        <source>Explore a copy made by 'droidatlas instrument'.</source>
        <translation>'droidatlas instrument' ile üretilmiş bir kopyayı keşfedin.</translation>
    </message>
    <message>
        <source>Explore an app that was prepared with droidatlas instrument.</source>
        <translation>droidatlas instrument ile hazırlanmış bir uygulamayı keşfedin.</translation>
    </message>
    <message>
        <source>Explore from here</source>
        <translation>Buradan keşfet</translation>
    </message>
    <message>
        <source>Explore the app in a new session</source>
        <translation>Uygulamayı yeni bir oturumda keşfet</translation>
    </message>
    <message>
        <source>Explores an app and builds its model.</source>
        <translation>Bir uygulamayı keşfeder ve modelini kurar.</translation>
    </message>
    <message>
        <source>Exploring %1</source>
        <translation>%1 keşfediliyor</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Dışa aktar</translation>
    </message>
    <message>
        <source>Export it as SVG or PDF.</source>
        <translation>SVG ya da PDF olarak dışa aktarın.</translation>
    </message>
    <message>
        <source>Export its figures…</source>
        <translation>Sayılarını dışa aktar…</translation>
    </message>
    <message>
        <source>Export the chart…</source>
        <translation>Grafiği dışa aktar…</translation>
    </message>
    <message>
        <source>Export the data flow</source>
        <translation>Veri akışını dışa aktar</translation>
    </message>
    <message>
        <source>Export the dictionary</source>
        <translation>Sözlüğü dışa aktar</translation>
    </message>
    <message>
        <source>Export the model, a report or the coverage</source>
        <translation>Modeli, raporu ya da kapsamı dışa aktar</translation>
    </message>
    <message>
        <source>Export the tests</source>
        <translation>Testleri dışa aktar</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Dışa aktar: %1</translation>
    </message>
    <message>
        <source>Exported the dictionary to %1.</source>
        <translation>Sözlük dışa aktarıldı: %1.</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Dışa aktarıldı: %1.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Dışa aktar…</translation>
    </message>
    <message>
        <source>F&amp;it</source>
        <translation>&amp;Sığdır</translation>
    </message>
    <message>
        <source>Fails for as long as its last step raises %1 (reproduced %2 of %3).</source>
        <translation>Son adımı %1 hatasına yol açtığı sürece başarısız olur (%3 denemede %2 kez yinelendi).</translation>
    </message>
    <message>
        <source>Fill and submit forms, on a physical phone too</source>
        <translation>Formları gerçek telefonda da doldur ve gönder</translation>
    </message>
    <message>
        <source>Fill in %1</source>
        <translation>%1 formunu doldur</translation>
    </message>
    <message>
        <source>Fill this field from another domain</source>
        <translation>Bu alanı başka bir değer kümesinden doldur</translation>
    </message>
    <message>
        <source>Filled with free text:</source>
        <translation>Serbest metinle doldurulanlar:</translation>
    </message>
    <message>
        <source>Filter apps</source>
        <translation>Uygulamaları filtrele</translation>
    </message>
    <message>
        <source>Filter domains</source>
        <translation>Kümeleri filtrele</translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation>Satırları filtrele</translation>
    </message>
    <message>
        <source>Find a screen</source>
        <translation>Ekran bul</translation>
    </message>
    <message>
        <source>Find a screen…</source>
        <translation>Ekran bul…</translation>
    </message>
    <message>
        <source>Find new domains in an app's strings</source>
        <translation>Bir uygulamanın metinlerinde yeni değer kümeleri bul</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Bulgu</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Bulgular</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>Bulgular (%1)</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>Finished, with %1.</source>
        <translation>Bitti: %1.</translation>
    </message>
    <message>
        <source>First runs each form with values that can be told apart, looks for limits of length and, with --reset clear, for what the app keeps. The steps are added to the session. The options below are for that run.</source>
        <translation>Önce her formu birbirinden ayırt edilebilen değerlerle koşar, uzunluk sınırlarını ve --reset clear ile uygulamanın sakladıklarını arar. Adımlar oturuma eklenir. Aşağıdaki seçenekler o koşum içindir.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Sığdır</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Klasör</translation>
    </message>
    <message>
        <source>Follow the &amp;phone</source>
        <translation>&amp;Telefonu izle</translation>
    </message>
    <message>
        <source>Follow the phone</source>
        <translation>Telefonu izle</translation>
    </message>
    <message>
        <source>Following you</source>
        <translation>Kontrol sizde</translation>
    </message>
    <message>
        <source>Follows a row of %1 to %2.</source>
        <translation>%1 ekranındaki bir satırı %2 ekranına kadar izler.</translation>
    </message>
    <message>
        <source>Follows the values of %1.</source>
        <translation>%1 ekranının değerlerini izler.</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Hedef</translation>
    </message>
    <message>
        <source>For a generated app, “%1” must lie between %2 and %3, with the lower end of a range first.</source>
        <translation>Üretilen uygulamada “%1”, %2 ile %3 arasında olmalı; aralığın önce alt ucu yazılır.</translation>
    </message>
    <message>
        <source>For a widget goal's random strings.</source>
        <translation>widget hedefinin rastgele metinleri için.</translation>
    </message>
    <message>
        <source>For its rules and its reset command.</source>
        <translation>Kuralları ve sıfırlama komutu için.</translation>
    </message>
    <message>
        <source>For methods too, open the app's APK and tick “Measure code coverage”.</source>
        <translation>Metotlar için de uygulamanın APK'sini açıp “Kod kapsamını ölç” kutusunu işaretleyin.</translation>
    </message>
    <message>
        <source>For suggest: a new .csv or .json dictionary with the suggestions, to edit.</source>
        <translation>suggest için: önerileri içeren, düzenlenecek yeni bir .csv ya da .json sözlüğü.</translation>
    </message>
    <message>
        <source>For suggest: your dictionary, whose keywords are not offered again.</source>
        <translation>suggest için: sözlüğünüz; anahtar sözcükleri yeniden önerilmez.</translation>
    </message>
    <message>
        <source>For the crawls, the choice of mutants and the random tests.</source>
        <translation>Keşifler, mutant seçimi ve rastgele testler için.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Biçim</translation>
    </message>
    <message>
        <source>Found %1.</source>
        <translation>%1 bulundu.</translation>
    </message>
    <message>
        <source>Fresh rows on both sides behaved as predicted.</source>
        <translation>Her iki taraftaki yeni satırlar öngörüldüğü gibi davrandı.</translation>
    </message>
    <message>
        <source>From a physical phone. It may show personal content.</source>
        <translation>Gerçek bir telefondan alındı. Kişisel içerik gösterebilir.</translation>
    </message>
    <message>
        <source>From a physical phone. Screenshots and on-screen content are left out.</source>
        <translation>Gerçek bir telefondan alındı. Ekran görüntüleri ve ekrandaki içerik çıkarıldı.</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>Tam hız</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Üret</translation>
    </message>
    <message>
        <source>Generate the suite with --format json.</source>
        <translation>Test takımını --format json ile üretin.</translation>
    </message>
    <message>
        <source>Generated models for each combination. The thesis has 100.</source>
        <translation>Her kombinasyon için üretilen model sayısı. Tezde 100.</translation>
    </message>
    <message>
        <source>Give --package, --apk or --demo.</source>
        <translation>--package, --apk ya da --demo verin.</translation>
    </message>
    <message>
        <source>Give a label, an id, a screen or an activity.</source>
        <translation>Bir etiket, kimlik, ekran ya da Activity verin.</translation>
    </message>
    <message>
        <source>Give a new file, and copy what you accept from it.</source>
        <translation>Yeni bir dosya verin ve kabul ettiklerinizi oradan kopyalayın.</translation>
    </message>
    <message>
        <source>Give an output file that ends in .apks.</source>
        <translation>.apks ile biten bir çıktı dosyası verin.</translation>
    </message>
    <message>
        <source>Give either a session or --diagram.</source>
        <translation>Ya bir oturum ya da --diagram verin.</translation>
    </message>
    <message>
        <source>Give fewer values.</source>
        <translation>Daha az değer verin.</translation>
    </message>
    <message>
        <source>Give only one of --package, --apk and --demo.</source>
        <translation>--package, --apk ve --demo seçeneklerinden yalnızca birini verin.</translation>
    </message>
    <message>
        <source>Give the folder or the .apks file that holds all of the app's APKs.</source>
        <translation>Uygulamanın tüm APK'larını içeren klasörü ya da .apks dosyasını verin.</translation>
    </message>
    <message>
        <source>Give the folder's whole path.</source>
        <translation>Klasörün tam yolunu verin.</translation>
    </message>
    <message>
        <source>Give the panes title bars to drag them by</source>
        <translation>Sürüklemek için panellere başlık çubuğu ekle</translation>
    </message>
    <message>
        <source>Give the profile login steps, or take over in the window and sign in.</source>
        <translation>Profile giriş adımları ekleyin ya da pencerede devralıp giriş yapın.</translation>
    </message>
    <message>
        <source>Give the screen a name of your own</source>
        <translation>Ekrana kendi seçtiğiniz bir ad verin</translation>
    </message>
    <message>
        <source>Give the secret's name, in capitals, digits and underscores, and not its value.</source>
        <translation>Gizli değerin kendisini değil, büyük harf, rakam ve alt çizgiden oluşan adını verin.</translation>
    </message>
    <message>
        <source>Give this input one value in every row</source>
        <translation>Bu girdiye her satırda aynı değeri ver</translation>
    </message>
    <message>
        <source>Give this pane the whole window, or put it back</source>
        <translation>Bu panele tüm pencereyi ver ya da onu yerine koy</translation>
    </message>
    <message>
        <source>Go to this screen and pause</source>
        <translation>Bu ekrana git ve duraklat</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Hedef</translation>
    </message>
    <message>
        <source>Going to %1</source>
        <translation>%1 ekranına gidiliyor</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graf</translation>
    </message>
    <message>
        <source>Graph of screens</source>
        <translation>Ekran grafı</translation>
    </message>
    <message>
        <source>Graph status</source>
        <translation>Grafın durumu</translation>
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
        <translation>Graphviz grafı yerleştiremedi. %1</translation>
    </message>
    <message>
        <source>Graphviz took too long to arrange the graph.</source>
        <translation>Graphviz'in grafı yerleştirmesi çok uzun sürdü.</translation>
    </message>
    <message>
        <source>Group by activity</source>
        <translation>Activity'ye göre grupla</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Koşul</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Koşullar</translation>
    </message>
    <message>
        <source>HTML report</source>
        <translation>HTML raporu</translation>
    </message>
    <message>
        <source>Hang</source>
        <translation>Donma</translation>
    </message>
    <message>
        <source>Hang %1</source>
        <translation>%1 donma</translation>
    </message>
    <message>
        <source>Have the resident server installed already.</source>
        <translation>Kalıcı sunucu önceden yüklü olur.</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Dokunulmadı</translation>
    </message>
    <message>
        <source>Held back, because %1.</source>
        <translation>Dokunulmadı, çünkü %1.</translation>
    </message>
    <message>
        <source>Held back, with whatever lies behind it:</source>
        <translation>Dokunulmayanlar ve ardında kalanlar:</translation>
    </message>
    <message>
        <source>Hierarchy dumps, taken as visits to one app in this order.</source>
        <translation>Hiyerarşi dökümleri; tek bir uygulamaya bu sırayla yapılmış ziyaretler sayılır.</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>İpucu: %1</translation>
    </message>
    <message>
        <source>Hold back</source>
        <translation>Uzak dur</translation>
    </message>
    <message>
        <source>How far the explorer may go</source>
        <translation>Keşfin ne kadar ileri gidebileceği</translation>
    </message>
    <message>
        <source>How fast the virtual phone runs</source>
        <translation>Sanal telefonun ne kadar hızlı çalışacağı</translation>
    </message>
    <message>
        <source>How long to look for a smaller array. With 0, prints the first one found.</source>
        <translation>Daha küçük bir dizinin ne kadar aranacağı. 0 ise ilk bulunanı yazdırır.</translation>
    </message>
    <message>
        <source>How screens are read and text is typed</source>
        <translation>Ekranların nasıl okunacağı ve metnin nasıl yazılacağı</translation>
    </message>
    <message>
        <source>How screens are told apart: adaptive, thesis or land.</source>
        <translation>Ekranların nasıl ayırt edileceği: adaptive, thesis ya da land.</translation>
    </message>
    <message>
        <source>How screens are told apart: adaptive, thesis or land. Default: the strategy's.</source>
        <translation>Ekranların nasıl ayırt edileceği: adaptive, thesis ya da land. Varsayılan: stratejininki.</translation>
    </message>
    <message>
        <source>How the graph is shown</source>
        <translation>Grafın nasıl gösterileceği</translation>
    </message>
    <message>
        <source>IN or LIKE</source>
        <translation>IN ya da LIKE</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Kimlik</translation>
    </message>
    <message>
        <source>Id: %1</source>
        <translation>Kimlik: %1</translation>
    </message>
    <message>
        <source>If it shows only once, explore with --reset clear or give the profile a reset command.</source>
        <translation>Yalnızca bir kez görünüyorsa --reset clear ile keşfedin ya da profile bir sıfırlama komutu ekleyin.</translation>
    </message>
    <message>
        <source>If its saved data is the cause, resume with --reset clear, which erases that data.</source>
        <translation>Neden kayıtlı verileriyse, o verileri silen --reset clear ile sürdürün.</translation>
    </message>
    <message>
        <source>If the screen never stops moving, try --driver resident.</source>
        <translation>Ekran hiç durmuyorsa --driver resident seçeneğini deneyin.</translation>
    </message>
    <message>
        <source>Import a dictionary</source>
        <translation>Sözlüğü içe aktar</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n domain(s) from %1.</source>
        <translation><numerusform>%1 dosyasından %n değer kümesi içe aktarıldı.</numerusform></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>İçe aktar…</translation>
    </message>
    <message>
        <source>In its developer options, turn on 'USB debugging (Security settings)', then restart it.</source>
        <translation>Geliştirici seçeneklerinde 'USB hata ayıklama (Güvenlik ayarları)' seçeneğini açıp cihazı yeniden başlatın.</translation>
    </message>
    <message>
        <source>In my data folder…</source>
        <translation>Veri klasörümde…</translation>
    </message>
    <message>
        <source>In place of a session: lists the def-use paths of a PlantUML activity diagram.</source>
        <translation>Oturum yerine: bir PlantUML etkinlik diyagramının tanım-kullanım yollarını listeler.</translation>
    </message>
    <message>
        <source>In the range '%1' a comma may mark decimals or thousands. Write a point for decimals, and nothing for thousands.</source>
        <translation>'%1' aralığındaki virgül ondalık da binlik de olabilir. Ondalık için nokta yazın, binlik ayırıcı kullanmayın.</translation>
    </message>
    <message>
        <source>Include screenshots and what the screens showed</source>
        <translation>Ekran görüntülerini ve ekranlarda görünenleri ekle</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Girdi</translation>
    </message>
    <message>
        <source>Input %1 has no values.</source>
        <translation>%1. girdinin değeri yok.</translation>
    </message>
    <message>
        <source>Inputs on a screen. The thesis has 5-10,16-20.</source>
        <translation>Ekrandaki girdi sayısı. Tezde 5-10,16-20.</translation>
    </message>
    <message>
        <source>Inputs that a branch tests. The thesis has 1,2,3,4,1-5.</source>
        <translation>Bir dalın sınadığı girdi sayısı. Tezde 1,2,3,4,1-5.</translation>
    </message>
    <message>
        <source>Install a copy of the app that reports which of its methods run</source>
        <translation>Uygulamanın, hangi metotlarının çalıştığını bildiren bir kopyasını yükle</translation>
    </message>
    <message>
        <source>Install adb, or set ANDROID_HOME to the Android SDK.</source>
        <translation>adb'yi kurun ya da ANDROID_HOME değişkenini Android SDK'ya ayarlayın.</translation>
    </message>
    <message>
        <source>Install the udev rules for Android devices, join the plugdev group, and plug it in again.</source>
        <translation>Android cihazların udev kurallarını kurun, plugdev grubuna katılın ve cihazı yeniden takın.</translation>
    </message>
    <message>
        <source>Installed when you start</source>
        <translation>Başlattığınızda yüklenir</translation>
    </message>
    <message>
        <source>Installing the app…</source>
        <translation>Uygulama yükleniyor…</translation>
    </message>
    <message>
        <source>Installs this app, and explores it.</source>
        <translation>Bu uygulamayı yükler ve keşfeder.</translation>
    </message>
    <message>
        <source>Instrumenting the app…</source>
        <translation>Uygulama enstrümante ediliyor…</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>Yarıda kesildi.</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>Kullanım</translation>
    </message>
    <message>
        <source>It begins with a recorded run, because the model does not explain %1.</source>
        <translation>Kayıtlı bir koşumla başlar, çünkü model şunu açıklamıyor: %1.</translation>
    </message>
    <message>
        <source>It belongs in %1.</source>
        <translation>%1 içinde olması gerekir.</translation>
    </message>
    <message>
        <source>It explores an Android app over adb, fills each screen from a covering array, and learns which inputs lead where.

Your sessions, profiles and dictionary edits are in %1.

Free software under the GNU GPL, version 3 or later.</source>
        <translation>Bir Android uygulamasını adb üzerinden keşfeder, her ekranı kapsayan diziden doldurur ve hangi girdilerin nereye götürdüğünü öğrenir.

Oturumlarınız, profilleriniz ve sözlük düzenlemeleriniz %1 klasöründedir.

GNU GPL sürüm 3 ya da sonrası kapsamında özgür yazılımdır.</translation>
    </message>
    <message>
        <source>It fits the rows seen so far.</source>
        <translation>Şimdiye dek görülen satırlara uyuyor.</translation>
    </message>
    <message>
        <source>It has more than %1 entries.</source>
        <translation>Öğe sayısı %1 sınırını aşıyor.</translation>
    </message>
    <message>
        <source>It has no app to launch. Drop an APK here.</source>
        <translation>Başlatılacak uygulaması yok. Buraya bir APK bırakın.</translation>
    </message>
    <message>
        <source>It has: %1.</source>
        <translation>Var olanlar: %1.</translation>
    </message>
    <message numerus="yes">
        <source>It held back %n control(s), so there may be more to find.</source>
        <translation><numerusform>%n bileşene dokunulmadı; bulunacak başka şeyler olabilir.</numerusform></translation>
    </message>
    <message>
        <source>It installs two small apps. They read screens about ten times faster, even ones that never stop moving, see toasts and type any text.

While a run lasts they listen on open ports of the phone, with no password: anybody on the phone's network, and any app on it, could read and control its screen. Use it with Wi-Fi and mobile data off, or on a network that you trust.

It is stopped when the run ends, and the Run menu removes it.</source>
        <translation>İki küçük uygulama yükler. Bunlar ekranları, hiç durmayanları bile, yaklaşık on kat hızlı okur, toast mesajlarını görür ve her metni yazabilir.

Koşum sürerken telefonun açık portlarını parolasız dinlerler: telefonun ağındaki herkes ve telefondaki her uygulama ekranı okuyabilir ve yönetebilir. Wi-Fi ve mobil veri kapalıyken ya da güvendiğiniz bir ağda kullanın.

Koşum bitince durdurulur; Koşum menüsünden kaldırılabilir.</translation>
    </message>
    <message>
        <source>It is</source>
        <translation>Kullanım</translation>
    </message>
    <message>
        <source>It is damaged at byte %1, or is no dex file of versions 035 to 040.</source>
        <translation>%1. baytta bozuk ya da 035–040 sürümlerinden bir dex dosyası değil.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Boş.</translation>
    </message>
    <message>
        <source>It is erased before each launch, which brings back screens that show only once. The app's sign-in, settings and files on the device are lost for good.</source>
        <translation>Veriler her başlatmadan önce silinir; böylece yalnızca bir kez görünen ekranlar geri gelir. Uygulamanın cihazdaki girişi, ayarları ve dosyaları kalıcı olarak kaybolur.</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>Eksik.</translation>
    </message>
    <message>
        <source>It is no longer connected. Plug it in again.</source>
        <translation>Artık bağlı değil. Yeniden takın.</translation>
    </message>
    <message>
        <source>It is risky. Run with --allow-risky.</source>
        <translation>Riskli. --allow-risky ile çalıştırın.</translation>
    </message>
    <message>
        <source>It may need data or a state that a restart does not bring back.</source>
        <translation>Yeniden başlatmanın geri getirmediği bir veri ya da durum gerektiriyor olabilir.</translation>
    </message>
    <message>
        <source>It must be "%1".</source>
        <translation>"%1" olmalı.</translation>
    </message>
    <message>
        <source>It must be 1, the only version that this droidatlas reads.</source>
        <translation>1 olmalı; bu droidatlas yalnızca o sürümü okur.</translation>
    </message>
    <message>
        <source>It must be a list in square brackets.</source>
        <translation>Köşeli parantez içinde bir liste olmalı.</translation>
    </message>
    <message>
        <source>It must be a number from 0 to 1.</source>
        <translation>0 ile 1 arasında bir sayı olmalı.</translation>
    </message>
    <message>
        <source>It must be a whole number from %1 to %2.</source>
        <translation>%1 ile %2 arasında bir tam sayı olmalı.</translation>
    </message>
    <message>
        <source>It must be an object in braces.</source>
        <translation>Süslü parantez içinde bir nesne olmalı.</translation>
    </message>
    <message>
        <source>It must be one of: %1.</source>
        <translation>Şunlardan biri olmalı: %1.</translation>
    </message>
    <message>
        <source>It must be text in quotation marks.</source>
        <translation>Tırnak içinde bir metin olmalı.</translation>
    </message>
    <message>
        <source>It must be the name of an environment variable, such as SHOP_PASSWORD.</source>
        <translation>SHOP_PASSWORD gibi bir ortam değişkeni adı olmalı.</translation>
    </message>
    <message>
        <source>It must be the screen of the values before it.</source>
        <translation>Kendinden önceki değerlerin ekranı olmalı.</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>true ya da false olmalı.</translation>
    </message>
    <message>
        <source>It must begin with a launch, and end with a step that has "expect".</source>
        <translation>Başlatmayla başlamalı ve "expect" içeren bir adımla bitmeli.</translation>
    </message>
    <message>
        <source>It must have exactly one of: %1.</source>
        <translation>Şunlardan tam olarak birini içermeli: %1.</translation>
    </message>
    <message>
        <source>It must look like [48,410][1032,540].</source>
        <translation>[48,410][1032,540] biçiminde olmalı.</translation>
    </message>
    <message>
        <source>It must name a file inside the suite's folder.</source>
        <translation>Test takımının klasöründeki bir dosyayı belirtmeli.</translation>
    </message>
    <message>
        <source>It names a place but no widget.</source>
        <translation>Bir yer belirtiyor ama bileşen belirtmiyor.</translation>
    </message>
    <message>
        <source>It names nothing.</source>
        <translation>Hiçbir şey belirtmiyor.</translation>
    </message>
    <message>
        <source>It needs a "screen" beside it.</source>
        <translation>Yanında bir "screen" olmalı.</translation>
    </message>
    <message>
        <source>It needs the app as it is when first installed. Run with --reset clear.</source>
        <translation>Uygulamanın ilk yüklendiği hâlini gerektiriyor. --reset clear ile çalıştırın.</translation>
    </message>
    <message>
        <source>It reads no input, so it is only tried a few times.</source>
        <translation>Girdi okumadığı için yalnızca birkaç kez denenir.</translation>
    </message>
    <message>
        <source>It replaces the login and the rules that are kept for this app.</source>
        <translation>Bu uygulama için saklanan girişin ve kuralların yerini alır.</translation>
    </message>
    <message numerus="yes">
        <source>It runs %1 of %n def-use path(s).</source>
        <translation><numerusform>%n tanım-kullanım yolundan %1 tanesini koşar.</numerusform></translation>
    </message>
    <message>
        <source>It runs next, and its outcome joins the model.</source>
        <translation>Sıradaki olarak koşulur ve sonucu modele katılır.</translation>
    </message>
    <message>
        <source>It runs this program on your computer: %1</source>
        <translation>Bilgisayarınızda şu programı çalıştırır: %1</translation>
    </message>
    <message numerus="yes">
        <source>It takes %1 of %n transition(s).</source>
        <translation><numerusform>%n geçişten %1 tanesini kapsar.</numerusform></translation>
    </message>
    <message>
        <source>It uses %1, which is held back because %2. %3</source>
        <translation>%1 bileşenini kullanıyor; ona dokunulmuyor, çünkü %2. %3</translation>
    </message>
    <message>
        <source>It was not tried, because the device is in trouble.</source>
        <translation>Cihazda sorun olduğu için denenmedi.</translation>
    </message>
    <message>
        <source>It will be used, perhaps many times, in this run and in later runs of this app. What it does to the app's data or account cannot be undone from here.</source>
        <translation>Bu koşumda ve bu uygulamanın sonraki koşumlarında, belki birçok kez kullanılacak. Uygulamanın verilerine ya da hesabına yaptıkları buradan geri alınamaz.</translation>
    </message>
    <message>
        <source>It worked, and then stopped working.</source>
        <translation>Önce çalıştı, sonra çalışmaz oldu.</translation>
    </message>
    <message>
        <source>Its APKs are missing; packaging/resident.sh fetches them.</source>
        <translation>APK'ları eksik; packaging/resident.sh bunları indirir.</translation>
    </message>
    <message>
        <source>Its apps appear here once the device is ready.</source>
        <translation>Cihaz hazır olunca uygulamaları burada görünür.</translation>
    </message>
    <message>
        <source>Its brackets do not pair up.</source>
        <translation>Parantezleri eşleşmiyor.</translation>
    </message>
    <message numerus="yes">
        <source>Its length is %1 times the lower bound of %n step(s).</source>
        <translation><numerusform>Uzunluğu, %n adımlık alt sınırın %1 katı.</numerusform></translation>
    </message>
    <message>
        <source>Its screen is locked.</source>
        <translation>Ekranı kilitli.</translation>
    </message>
    <message>
        <source>Its server did not answer.</source>
        <translation>Sunucusu yanıt vermedi.</translation>
    </message>
    <message>
        <source>Its server ended at once: %1</source>
        <translation>Sunucusu hemen sonlandı: %1</translation>
    </message>
    <message>
        <source>Its server refused to begin a session.</source>
        <translation>Sunucusu oturum başlatmayı reddetti.</translation>
    </message>
    <message>
        <source>Its server stopped answering.</source>
        <translation>Sunucusu yanıt vermeyi bıraktı.</translation>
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
        <translation>Aynı uygulamanın oturumlarını yeni bir oturumda birleştirir.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Koru</translation>
    </message>
    <message>
        <source>Keep the current screen in sight</source>
        <translation>Geçerli ekranı görünür tut</translation>
    </message>
    <message>
        <source>Keep the on-screen content</source>
        <translation>Ekrandaki içeriği koru</translation>
    </message>
    <message>
        <source>Keeps the on-screen content of a physical phone.</source>
        <translation>Gerçek telefonun ekranındaki içeriği korur.</translation>
    </message>
    <message>
        <source>Keeps the screenshots and on-screen content of a physical phone.</source>
        <translation>Gerçek telefonun ekran görüntülerini ve ekran içeriğini korur.</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Anahtar sözcükler</translation>
    </message>
    <message>
        <source>Keywords for %1: %2</source>
        <translation>%1 için anahtar sözcükler: %2</translation>
    </message>
    <message>
        <source>Keywords that give a field this domain: %1</source>
        <translation>Bir alana bu değer kümesini veren anahtar sözcükler: %1</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Öldürülen</translation>
    </message>
    <message>
        <source>Kills per test</source>
        <translation>Test başına öldürme</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>LAND's similarity</source>
        <translation>LAND benzerliği</translation>
    </message>
    <message>
        <source>LAND's threshold</source>
        <translation>LAND eşiği</translation>
    </message>
    <message>
        <source>LIKE is for text, and '%1' holds numbers.</source>
        <translation>LIKE metin içindir; '%1' ise sayı içeriyor.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiket</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiketler</translation>
    </message>
    <message>
        <source>Labels the methods whose instructions mention this, such as Camera.</source>
        <translation>Komutlarında bu (örneğin Camera) geçen metotları etiketler.</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>Dil / Lan&amp;guage</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Dil</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Başlat</translation>
    </message>
    <message>
        <source>Launch the app and run these steps</source>
        <translation>Uygulamayı başlat ve bu adımları çalıştır</translation>
    </message>
    <message>
        <source>Launching %1</source>
        <translation>%1 başlatılıyor</translation>
    </message>
    <message>
        <source>Lay a CSV or JSON file over this dictionary</source>
        <translation>Bu sözlüğün üzerine bir CSV ya da JSON dosyası uygula</translation>
    </message>
    <message>
        <source>Lay another session over this one</source>
        <translation>Başka bir oturumu bunun üzerine bindir</translation>
    </message>
    <message>
        <source>Lay the model out afresh</source>
        <translation>Modeli baştan yerleştir</translation>
    </message>
    <message>
        <source>Leave it out of the run</source>
        <translation>Koşumun dışında bırak</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Dışarıda bırak</translation>
    </message>
    <message>
        <source>Leaving %1</source>
        <translation>%1 ekranından çıkılıyor</translation>
    </message>
    <message>
        <source>Left changed</source>
        <translation>Değişik kaldı</translation>
    </message>
    <message>
        <source>Left changed:</source>
        <translation>Değişik kalanlar:</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Dışarıda bırakıldı: %1</translation>
    </message>
    <message>
        <source>Left out: %1, because it needs the app's data erased; see --reset.</source>
        <translation>Dışarıda bırakıldı: %1, çünkü uygulama verilerinin silinmesini gerektiriyor; --reset seçeneğine bakın.</translation>
    </message>
    <message>
        <source>Left to do:</source>
        <translation>Kalan işler:</translation>
    </message>
    <message>
        <source>Lists devices and says what stands in the way of a run.</source>
        <translation>Cihazları listeler ve koşuma neyin engel olduğunu söyler.</translation>
    </message>
    <message>
        <source>Lists what changed between two sessions' models.</source>
        <translation>İki oturumun modelleri arasında değişenleri listeler.</translation>
    </message>
    <message>
        <source>Live screen</source>
        <translation>Canlı ekran</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Günlük</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>Giriş</translation>
    </message>
    <message>
        <source>Login steps</source>
        <translation>Giriş adımları</translation>
    </message>
    <message>
        <source>Login steps, rules and pinned values.</source>
        <translation>Giriş adımları, kurallar ve sabitlenmiş değerler.</translation>
    </message>
    <message>
        <source>Login:</source>
        <translation>Giriş:</translation>
    </message>
    <message>
        <source>Long-press %1</source>
        <translation>Uzun bas: %1</translation>
    </message>
    <message>
        <source>Look %1 of %2</source>
        <translation>Görünüm %1 / %2</translation>
    </message>
    <message>
        <source>Looks for what %1 changes.</source>
        <translation>%1 eyleminin neyi değiştirdiğine bakar.</translation>
    </message>
    <message>
        <source>Looks whether %1 is kept.</source>
        <translation>%1 değerinin saklanıp saklanmadığına bakar.</translation>
    </message>
    <message>
        <source>Lower the strength, or use fewer inputs or values.</source>
        <translation>Dereceyi düşürün ya da daha az girdi veya değer kullanın.</translation>
    </message>
    <message>
        <source>Make APKs from an app bundle with bundletool first.</source>
        <translation>Önce bundletool ile uygulama paketinden APK'lar üretin.</translation>
    </message>
    <message>
        <source>Make one of this screen's looks a screen of its own</source>
        <translation>Bu ekranın görünümlerinden birini ayrı bir ekran yap</translation>
    </message>
    <message>
        <source>Makes a copy of an app that reports its code coverage.</source>
        <translation>Uygulamanın, kod kapsamını bildiren bir kopyasını üretir.</translation>
    </message>
    <message>
        <source>Map an Android app</source>
        <translation>Bir Android uygulamasının haritasını çıkarın</translation>
    </message>
    <message>
        <source>Mark actions with &lt;&lt;d(x)&gt;&gt;, &lt;&lt;u(x)&gt;&gt; and &lt;&lt;cu(x)&gt;&gt;.</source>
        <translation>Eylemleri &lt;&lt;d(x)&gt;&gt;, &lt;&lt;u(x)&gt;&gt; ve &lt;&lt;cu(x)&gt;&gt; ile işaretleyin.</translation>
    </message>
    <message>
        <source>Measure code coverage</source>
        <translation>Kod kapsamını ölç</translation>
    </message>
    <message>
        <source>Measures how many seeded faults the generated suites find.</source>
        <translation>Üretilen test takımlarının, yerleştirilen hatalardan kaçını bulduğunu ölçer.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Birleştir</translation>
    </message>
    <message>
        <source>Merge screens</source>
        <translation>Ekranları birleştir</translation>
    </message>
    <message>
        <source>Merge with</source>
        <translation>Birleştirilecek ekran</translation>
    </message>
    <message>
        <source>Merge with…</source>
        <translation>Birleştir…</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mesaj</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Metotlar</translation>
    </message>
    <message>
        <source>Methods that mention one of these words get it as a label, which tests can aim at</source>
        <translation>Bu sözcüklerden birini içeren metotlar onu etiket olarak alır; testler etiketi hedefleyebilir</translation>
    </message>
    <message>
        <source>Methods: %1.</source>
        <translation>Metotlar: %1.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mod</translation>
    </message>
    <message>
        <source>Mode, budget and the other options of the next run</source>
        <translation>Sonraki koşumun modu, bütçesi ve diğer seçenekleri</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Model</translation>
    </message>
    <message>
        <source>More devices</source>
        <translation>Ek cihazlar</translation>
    </message>
    <message>
        <source>More packages</source>
        <translation>Başka paketler</translation>
    </message>
    <message>
        <source>Most def-use paths</source>
        <translation>En çok tanım-kullanım yolu</translation>
    </message>
    <message>
        <source>Most gain first</source>
        <translation>Önce en kazançlı</translation>
    </message>
    <message>
        <source>Move it away, or choose another folder.</source>
        <translation>Onu başka yere taşıyın ya da başka bir klasör seçin.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Name an app with --app.</source>
        <translation>--app ile bir uygulama belirtin.</translation>
    </message>
    <message>
        <source>Name one with --format: %1.</source>
        <translation>--format ile birini belirtin: %1.</translation>
    </message>
    <message>
        <source>Name the packages of its code with --include, or take them all with --include '*'.</source>
        <translation>Kodunun paketlerini --include ile belirtin ya da --include '*' ile hepsini alın.</translation>
    </message>
    <message>
        <source>Name the widget by its label or its id. For a one-time code or a CAPTCHA, choose “Ask me”, and the run pauses there.</source>
        <translation>Bileşeni etiketiyle ya da kimliğiyle belirtin. Tek kullanımlık kod ya da CAPTCHA için “Bana sor”u seçin; koşum orada duraklar.</translation>
    </message>
    <message>
        <source>Neighbours only</source>
        <translation>Yalnızca komşular</translation>
    </message>
    <message>
        <source>Never accept the host's key.</source>
        <translation>Bilgisayarın anahtarını asla kabul etmez.</translation>
    </message>
    <message>
        <source>Never touch</source>
        <translation>Asla dokunma</translation>
    </message>
    <message>
        <source>New domain %1: %2</source>
        <translation>Yeni değer kümesi %1: %2</translation>
    </message>
    <message>
        <source>No %1 is open here.</source>
        <translation>Burada açık bir %1 yok.</translation>
    </message>
    <message>
        <source>No adb server answers at %1.</source>
        <translation>%1 adresinde yanıt veren bir adb sunucusu yok.</translation>
    </message>
    <message>
        <source>No adb server is running, and the adb program was not found.</source>
        <translation>Çalışan bir adb sunucusu yok, adb programı da bulunamadı.</translation>
    </message>
    <message>
        <source>No app has that in its name.</source>
        <translation>Adında bu geçen uygulama yok.</translation>
    </message>
    <message>
        <source>No app is chosen.</source>
        <translation>Uygulama seçilmedi.</translation>
    </message>
    <message>
        <source>No app was chosen.</source>
        <translation>Uygulama seçilmedi.</translation>
    </message>
    <message>
        <source>No crash or hang was seen.</source>
        <translation>Çökme ya da donma görülmedi.</translation>
    </message>
    <message>
        <source>No device is attached.</source>
        <translation>Bağlı cihaz yok.</translation>
    </message>
    <message>
        <source>No device is.</source>
        <translation>Bağlı hiçbir cihaz yok.</translation>
    </message>
    <message>
        <source>No difference.</source>
        <translation>Fark yok.</translation>
    </message>
    <message>
        <source>No domain</source>
        <translation>Değer kümesi yok</translation>
    </message>
    <message>
        <source>No domain fits %1 on %2, so it was filled with free text.</source>
        <translation>%2 ekranındaki %1 alanına uyan değer kümesi yok, bu yüzden serbest metinle dolduruldu.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sınırsız</translation>
    </message>
    <message>
        <source>No row has those words.</source>
        <translation>Bu sözcükleri içeren satır yok.</translation>
    </message>
    <message>
        <source>No row is left by the forbidden combinations numbered %1.</source>
        <translation>%1 numaralı yasak kombinasyonlar geriye hiç satır bırakmıyor.</translation>
    </message>
    <message>
        <source>No row satisfies this constraint.</source>
        <translation>Hiçbir satır bu kısıtı sağlamıyor.</translation>
    </message>
    <message>
        <source>No screen matches</source>
        <translation>Eşleşen ekran yok</translation>
    </message>
    <message>
        <source>No screen of %1 could be read.</source>
        <translation>%1 uygulamasının hiçbir ekranı okunamadı.</translation>
    </message>
    <message>
        <source>No state of the app with a hierarchy is called '%1'.</source>
        <translation>Uygulamanın '%1' adında, hiyerarşisi olan bir durumu yok.</translation>
    </message>
    <message>
        <source>No transition of the session has run code with the label %1.</source>
        <translation>Oturumun hiçbir geçişi %1 etiketli kodu çalıştırmadı.</translation>
    </message>
    <message>
        <source>No values were chosen, because a condition or a calculation is not a formula.</source>
        <translation>Bir koşul ya da hesaplama formül olmadığı için değer seçilmedi.</translation>
    </message>
    <message>
        <source>No, only browse</source>
        <translation>Hayır, yalnızca gezin</translation>
    </message>
    <message>
        <source>Non-determinism: how often a satisfied guard does nothing. The thesis has 0,0.01,0.05,0.1.</source>
        <translation>Belirlenimsizlik: sağlanan bir koşulun ne sıklıkla etkisiz kaldığı. Tezde 0,0.01,0.05,0.1.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Yok</translation>
    </message>
    <message>
        <source>Not a use</source>
        <translation>Kullanım değil</translation>
    </message>
    <message>
        <source>Not reached (%1)</source>
        <translation>Ulaşılmayanlar (%1)</translation>
    </message>
    <message>
        <source>Not ready.</source>
        <translation>Hazır değil.</translation>
    </message>
    <message>
        <source>Not replayed.</source>
        <translation>Yeniden oynatılmadı.</translation>
    </message>
    <message>
        <source>Nothing is named '%1'.</source>
        <translation>'%1' adında bir şey yok.</translation>
    </message>
    <message>
        <source>Nothing was held back or left undone.</source>
        <translation>Dokunulmayan ya da yarım kalan bir şey yok.</translation>
    </message>
    <message>
        <source>On Debian or Ubuntu, run 'sudo apt install %1'. Elsewhere, install Java and set ANDROID_HOME to an Android SDK that has build tools.</source>
        <translation>Debian ya da Ubuntu'da 'sudo apt install %1' komutunu çalıştırın. Başka sistemlerde Java'yı kurup ANDROID_HOME değişkenini derleme araçları olan bir Android SDK'ya ayarlayın.</translation>
    </message>
    <message>
        <source>On exit, write the apps' truth and what was reached.</source>
        <translation>Çıkışta uygulamaların gerçek modelini ve ulaşılanları yazar.</translation>
    </message>
    <message>
        <source>Once forms have been filled in, this lists where their values go.</source>
        <translation>Formlar doldurulunca değerlerinin nereye gittiği burada listelenir.</translation>
    </message>
    <message>
        <source>One looks like com.example.app.</source>
        <translation>Paket adı com.example.app gibi olur.</translation>
    </message>
    <message>
        <source>One of %1. By default, what the extension stands for.</source>
        <translation>Şunlardan biri: %1. Varsayılan olarak uzantının belirttiği.</translation>
    </message>
    <message>
        <source>One page with the graph, crashes, coverage and gaps.</source>
        <translation>Graf, çökmeler, kapsam ve eksikleri içeren tek sayfa.</translation>
    </message>
    <message>
        <source>Only sessions of one app can be merged.</source>
        <translation>Yalnızca aynı uygulamanın oturumları birleştirilebilir.</translation>
    </message>
    <message>
        <source>Only the app's own code is measured, and these packages; * is all</source>
        <translation>Yalnızca uygulamanın kendi kodu ve bu paketler ölçülür; * tümü demektir</translation>
    </message>
    <message>
        <source>Open a profile</source>
        <translation>Profil aç</translation>
    </message>
    <message>
        <source>Open a profile…</source>
        <translation>Profil aç…</translation>
    </message>
    <message>
        <source>Open a session to look at, export or resume</source>
        <translation>İncelemek, dışa aktarmak ya da sürdürmek için bir oturum dosyası aç</translation>
    </message>
    <message>
        <source>Open a session…</source>
        <translation>Oturum dosyası aç…</translation>
    </message>
    <message>
        <source>Open a virtual app…</source>
        <translation>Sanal uygulama aç…</translation>
    </message>
    <message>
        <source>Open an APK</source>
        <translation>APK aç</translation>
    </message>
    <message>
        <source>Open an APK…</source>
        <translation>APK aç…</translation>
    </message>
    <message>
        <source>Open it to resume it, or choose another session file under Advanced.</source>
        <translation>Sürdürmek için onu açın ya da Gelişmiş bölümünde başka bir oturum dosyası seçin.</translation>
    </message>
    <message>
        <source>Open or save the profile</source>
        <translation>Profili aç ya da kaydet</translation>
    </message>
    <message>
        <source>Open the folder that holds the session</source>
        <translation>Oturumun bulunduğu klasörü aç</translation>
    </message>
    <message>
        <source>Open the session in the window, resume it and take over.</source>
        <translation>Oturumu pencerede açın, sürdürün ve devralın.</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 açılıyor…</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>Seçenek %1</translation>
    </message>
    <message>
        <source>Options for generating</source>
        <translation>Üretme seçenekleri</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Seçenekler…</translation>
    </message>
    <message>
        <source>Or drop an APK on this window. With one, code coverage can be measured too.</source>
        <translation>Ya da bu pencereye bir APK bırakın. APK ile kod kapsamı da ölçülebilir.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Sıra</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Dışarısı</translation>
    </message>
    <message>
        <source>Outside the app.</source>
        <translation>Uygulamanın dışında.</translation>
    </message>
    <message>
        <source>Over actions</source>
        <translation>Eylemlere göre</translation>
    </message>
    <message>
        <source>Over device time.</source>
        <translation>Cihaz süresine göre.</translation>
    </message>
    <message>
        <source>Over simulated device time.</source>
        <translation>Simüle cihaz süresine göre.</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Zamana göre</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG resmi</translation>
    </message>
    <message>
        <source>Package %1 is not installed on device %2.</source>
        <translation>%1 paketi %2 cihazında yüklü değil.</translation>
    </message>
    <message>
        <source>Panes</source>
        <translation>Paneller</translation>
    </message>
    <message>
        <source>Parameters and constraints in PICT's model language.</source>
        <translation>PICT model dilinde parametreler ve kısıtlar.</translation>
    </message>
    <message>
        <source>Passing through %1</source>
        <translation>%1 ekranından geçiliyor</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Duraklat</translation>
    </message>
    <message>
        <source>Pause, and drive the phone by clicking its screen</source>
        <translation>Duraklat ve telefonu ekranına tıklayarak yönet</translation>
    </message>
    <message>
        <source>Per screen</source>
        <translation>Ekran başına</translation>
    </message>
    <message>
        <source>Phone %1</source>
        <translation>Telefon %1</translation>
    </message>
    <message>
        <source>Pick one of the phone's apps, or drop an APK on this window.</source>
        <translation>Telefonun uygulamalarından birini seçin ya da bu pencereye bir APK bırakın.</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Sabitle</translation>
    </message>
    <message>
        <source>Pin a value for %1</source>
        <translation>%1 için değer sabitle</translation>
    </message>
    <message>
        <source>Pin a value…</source>
        <translation>Değer sabitle…</translation>
    </message>
    <message>
        <source>Pinned to one value.</source>
        <translation>Tek değere sabitlendi.</translation>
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
        <translation>Bir telefon takın ya da emülatör başlatın ve onu araç çubuğundan seçin.</translation>
    </message>
    <message>
        <source>Plug in a phone with USB debugging on, or start an emulator.</source>
        <translation>USB hata ayıklaması açık bir telefon takın ya da bir emülatör başlatın.</translation>
    </message>
    <message>
        <source>Plug it in again, or choose another device.</source>
        <translation>Yeniden takın ya da başka bir cihaz seçin.</translation>
    </message>
    <message>
        <source>Plug it in again, or run 'adb reconnect offline'.</source>
        <translation>Yeniden takın ya da 'adb reconnect offline' komutunu çalıştırın.</translation>
    </message>
    <message>
        <source>Pose as a real phone, and not as an emulator.</source>
        <translation>Emülatör gibi değil, gerçek telefon gibi görünür.</translation>
    </message>
    <message>
        <source>Press Enter</source>
        <translation>Enter'a bas</translation>
    </message>
    <message>
        <source>Press Enter in %1</source>
        <translation>%1 alanında Enter'a bas</translation>
    </message>
    <message>
        <source>Press Record and sign in on the live screen. The steps then run whenever the app asks again. Secrets are kept by name only.</source>
        <translation>Kayda başla'ya basıp canlı ekranda giriş yapın. Uygulama her yeniden istediğinde bu adımlar çalışır. Gizli değerlerin yalnızca adı saklanır.</translation>
    </message>
    <message>
        <source>Press Start, and the phone's screen shows here.</source>
        <translation>Başlat'a basın; telefonun ekranı burada görünür.</translation>
    </message>
    <message>
        <source>Press Start. The rows tried on each screen, and what came of them, are listed here.</source>
        <translation>Başlat'a basın. Her ekranda denenen satırlar ve sonuçları burada listelenir.</translation>
    </message>
    <message>
        <source>Press the phone's Back</source>
        <translation>Telefonun Geri tuşuna bas</translation>
    </message>
    <message>
        <source>Prints a covering array for a PICT model.</source>
        <translation>Bir PICT modeli için kapsayan dizi yazdırır.</translation>
    </message>
    <message>
        <source>Prints the changes as JSON.</source>
        <translation>Değişiklikleri JSON olarak yazdırır.</translation>
    </message>
    <message>
        <source>Prints the domains of a .csv or .json file as JSON, sorted, so two files can be compared. Default: the built-in ones.</source>
        <translation>İki dosya karşılaştırılabilsin diye bir .csv ya da .json dosyasının değer kümelerini sıralı JSON olarak yazdırır. Varsayılan: yerleşik olanlar.</translation>
    </message>
    <message>
        <source>Prints the manual page, or the completion for bash.</source>
        <translation>Kılavuz sayfasını ya da bash tamamlama betiğini yazdırır.</translation>
    </message>
    <message>
        <source>Probe the data flow</source>
        <translation>Veri akışını yokla</translation>
    </message>
    <message numerus="yes">
        <source>Probed %n method(s) of %1 in %2 ms.</source>
        <translation><numerusform>%1 içindeki %n metoda %2 ms'de sonda eklendi.</numerusform></translation>
    </message>
    <message>
        <source>Probes: %1.</source>
        <translation>Yoklamalar: %1.</translation>
    </message>
    <message>
        <source>Probe…</source>
        <translation>Yokla…</translation>
    </message>
    <message>
        <source>Probing…</source>
        <translation>Yoklanıyor…</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Profiles (*.json)</source>
        <translation>Profiller (*.json)</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>İlerleme</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Özellikler</translation>
    </message>
    <message>
        <source>Put back what an unfinished run had changed on device %1.</source>
        <translation>Yarım kalan bir koşumun %1 cihazında değiştirdikleri geri alındı.</translation>
    </message>
    <message>
        <source>Put every pane back</source>
        <translation>Her paneli yerine koy</translation>
    </message>
    <message>
        <source>Put quotation marks round a cell that holds a comma or a semicolon.</source>
        <translation>Virgül ya da noktalı virgül içeren hücreyi tırnak içine alın.</translation>
    </message>
    <message>
        <source>Put the number in quotes.</source>
        <translation>Sayıyı tırnak içine alın.</translation>
    </message>
    <message>
        <source>Put the screens of each activity in a box</source>
        <translation>Her Activity'nin ekranlarını bir kutuya koy</translation>
    </message>
    <message>
        <source>Put this screen, and those behind it, first</source>
        <translation>Bu ekranı ve ardındakileri öne al</translation>
    </message>
    <message>
        <source>Put this screen, and those it leads to, before all others</source>
        <translation>Bu ekranı ve götürdüğü ekranları hepsinin önüne al</translation>
    </message>
    <message>
        <source>Putting the app's switches back. Stop again to leave them.</source>
        <translation>Uygulamanın anahtarları eski hâline getiriliyor. Öyle bırakmak için yeniden durdurun.</translation>
    </message>
    <message>
        <source>Putting the phone back…</source>
        <translation>Telefon eski hâline getiriliyor…</translation>
    </message>
    <message>
        <source>Quit; a run can be resumed later</source>
        <translation>Çık; koşum daha sonra sürdürülebilir</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Rastgele</translation>
    </message>
    <message>
        <source>Random, as long</source>
        <translation>Rastgele, aynı uzunlukta</translation>
    </message>
    <message>
        <source>Reaches %1.</source>
        <translation>%1 ekranına ulaşır.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 okunuyor…</translation>
    </message>
    <message>
        <source>Reading the device's apps…</source>
        <translation>Cihazın uygulamaları okunuyor…</translation>
    </message>
    <message>
        <source>Reads an APK's manifest, and builds a profile from it.</source>
        <translation>Bir APK'nın manifestini okur ve ondan profil oluşturur.</translation>
    </message>
    <message>
        <source>Ready.</source>
        <translation>Hazır.</translation>
    </message>
    <message>
        <source>Real waiting as a fraction of device time.</source>
        <translation>Gerçek beklemenin cihaz süresine oranı.</translation>
    </message>
    <message>
        <source>Rearrange the panes</source>
        <translation>Panelleri yeniden yerleştir</translation>
    </message>
    <message>
        <source>Recent sessions</source>
        <translation>Son oturumlar</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Kayda başla</translation>
    </message>
    <message>
        <source>Recording. Save once you are signed in.</source>
        <translation>Kayıt sürüyor. Giriş yapınca kaydedin.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Yinele</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>Yinele %1</translation>
    </message>
    <message>
        <source>Redo it</source>
        <translation>Düzenlemeyi yinele</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Yenile</translation>
    </message>
    <message>
        <source>Relaunch</source>
        <translation>Yeniden aç</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>Çözüm</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kaldır</translation>
    </message>
    <message>
        <source>Remove it in the Rules tab first.</source>
        <translation>Önce onu Kurallar sekmesinden kaldırın.</translation>
    </message>
    <message>
        <source>Remove or loosen one of them.</source>
        <translation>Birini kaldırın ya da gevşetin.</translation>
    </message>
    <message>
        <source>Remove that rule from the profile.</source>
        <translation>O kuralı profilden kaldırın.</translation>
    </message>
    <message>
        <source>Remove the quotes.</source>
        <translation>Tırnakları kaldırın.</translation>
    </message>
    <message>
        <source>Remove the resident driver</source>
        <translation>Kalıcı sürücüyü kaldır</translation>
    </message>
    <message>
        <source>Remove the selected rule</source>
        <translation>Seçili kuralı kaldır</translation>
    </message>
    <message>
        <source>Remove the selected step</source>
        <translation>Seçili adımı kaldır</translation>
    </message>
    <message>
        <source>Removed the resident driver from device %1.</source>
        <translation>Kalıcı sürücü %1 cihazından kaldırıldı.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Yeniden adlandır</translation>
    </message>
    <message>
        <source>Rename screen</source>
        <translation>Ekranı yeniden adlandır</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Yeniden adlandır…</translation>
    </message>
    <message>
        <source>Repeat these steps whenever the app asks to sign in</source>
        <translation>Uygulama her giriş istediğinde bu adımları yinele</translation>
    </message>
    <message>
        <source>Repeats steps %1 to %2 of the session.</source>
        <translation>Oturumun %1–%2 arası adımlarını yineler.</translation>
    </message>
    <message>
        <source>Reproduced %1 of %2.</source>
        <translation>%2 denemede %1 kez yinelendi.</translation>
    </message>
    <message>
        <source>Reproducing a crash</source>
        <translation>Bir çökme yineleniyor</translation>
    </message>
    <message>
        <source>Reruns the thesis's experiments, for any strategy.</source>
        <translation>Tezin deneylerini herhangi bir strateji için yeniden yapar.</translation>
    </message>
    <message>
        <source>Reset by</source>
        <translation>Sıfırlama</translation>
    </message>
    <message>
        <source>Reset command</source>
        <translation>Sıfırlama komutu</translation>
    </message>
    <message>
        <source>Reset command…</source>
        <translation>Sıfırlama komutu…</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>Yerleşimi sıfırla</translation>
    </message>
    <message>
        <source>Resident</source>
        <translation>Kalıcı</translation>
    </message>
    <message>
        <source>Resident: faster, opens ports</source>
        <translation>Kalıcı: daha hızlı, port açar</translation>
    </message>
    <message>
        <source>Restore the built-in dictionary</source>
        <translation>Yerleşik sözlüğe dön</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Sonuçlar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Sürdür</translation>
    </message>
    <message>
        <source>Resume the session with --mode test, or turn it back off.</source>
        <translation>Oturumu --mode test ile sürdürün ya da onu yeniden kapatın.</translation>
    </message>
    <message>
        <source>Resume the session with --mode test, or turn it back on.</source>
        <translation>Oturumu --mode test ile sürdürün ya da onu yeniden açın.</translation>
    </message>
    <message>
        <source>Resume the session.</source>
        <translation>Oturumu sürdürün.</translation>
    </message>
    <message>
        <source>Risky controls</source>
        <translation>Riskli bileşenler</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Satır %1</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Satırlar</translation>
    </message>
    <message>
        <source>Rows already run, in the output's format. Prints only the rows to add.</source>
        <translation>Önceden koşulan satırlar, çıktı biçiminde. Yalnızca eklenecek satırları yazdırır.</translation>
    </message>
    <message>
        <source>Rows for and against</source>
        <translation>Destekleyen ve çelişen satırlar</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Kural</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>Rules and logins are kept for an app, and none is chosen.</source>
        <translation>Kurallar ve girişler uygulama başına saklanır, ama uygulama seçilmedi.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Çalıştır</translation>
    </message>
    <message>
        <source>Run a program before each clean start</source>
        <translation>Her temiz başlangıçtan önce bir program çalıştır</translation>
    </message>
    <message>
        <source>Run it next, or again</source>
        <translation>Sıradaki olarak ya da yeniden çalıştır</translation>
    </message>
    <message>
        <source>Run one row, then pause</source>
        <translation>Bir satır çalıştırıp duraklat</translation>
    </message>
    <message>
        <source>Run the forms on a device, to see where their values go</source>
        <translation>Değerlerinin nereye gittiğini görmek için formları bir cihazda koş</translation>
    </message>
    <message>
        <source>Run the suite on a device</source>
        <translation>Test takımını bir cihazda çalıştır</translation>
    </message>
    <message>
        <source>Run the tests</source>
        <translation>Testleri çalıştır</translation>
    </message>
    <message>
        <source>Run this row</source>
        <translation>Bu satırı çalıştır</translation>
    </message>
    <message>
        <source>Run with %1, or allow it in the profile.</source>
        <translation>%1 ile çalıştırın ya da profilde izin verin.</translation>
    </message>
    <message>
        <source>Run, skip, add or copy rows</source>
        <translation>Satırları çalıştır, atla, ekle ya da kopyala</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Koşumlar</translation>
    </message>
    <message numerus="yes">
        <source>Runs %n def-use path(s), of %1.</source>
        <translation><numerusform>%1 için %n tanım-kullanım yolunu koşar.</numerusform></translation>
    </message>
    <message>
        <source>Runs a generated suite.</source>
        <translation>Üretilmiş bir test takımını çalıştırır.</translation>
    </message>
    <message>
        <source>Run…</source>
        <translation>Çalıştır…</translation>
    </message>
    <message>
        <source>SCXML</source>
        <translation>SCXML</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG resmi</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>Örnekleme</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Kaydet</translation>
    </message>
    <message>
        <source>Save a &amp;copy…</source>
        <translation>Ko&amp;pyasını kaydet…</translation>
    </message>
    <message>
        <source>Save a copy of the session</source>
        <translation>Oturumun kopyasını kaydet</translation>
    </message>
    <message>
        <source>Save a device report…</source>
        <translation>Cihaz raporu kaydet…</translation>
    </message>
    <message>
        <source>Save as the login</source>
        <translation>Giriş olarak kaydet</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>UTF-8 olarak kaydedin.</translation>
    </message>
    <message>
        <source>Save it as plain text.</source>
        <translation>Düz metin olarak kaydedin.</translation>
    </message>
    <message>
        <source>Save results…</source>
        <translation>Sonuçları kaydet…</translation>
    </message>
    <message>
        <source>Save the next run as</source>
        <translation>Sonraki koşumu farklı kaydet</translation>
    </message>
    <message>
        <source>Save the profile</source>
        <translation>Profili kaydet</translation>
    </message>
    <message>
        <source>Save the profile…</source>
        <translation>Profili kaydet…</translation>
    </message>
    <message>
        <source>Save the results</source>
        <translation>Sonuçları kaydet</translation>
    </message>
    <message>
        <source>Save this dictionary as CSV or JSON</source>
        <translation>Bu sözlüğü CSV ya da JSON olarak kaydet</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n step(s) as the login. You can try it in the Login tab.</source>
        <translation><numerusform>%n adım giriş olarak kaydedildi. Giriş sekmesinde deneyebilirsiniz.</numerusform></translation>
    </message>
    <message>
        <source>Saved a copy as %1.</source>
        <translation>Kopya %1 olarak kaydedildi.</translation>
    </message>
    <message>
        <source>Saved picture. Back to live</source>
        <translation>Kayıtlı resim. Canlıya dön</translation>
    </message>
    <message>
        <source>Saved picture. Follow the phone</source>
        <translation>Kayıtlı resim. Telefonu izle</translation>
    </message>
    <message>
        <source>Saved the profile to %1.</source>
        <translation>Profil kaydedildi: %1.</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Ekran</translation>
    </message>
    <message>
        <source>Screen identity</source>
        <translation>Ekran ayırma</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>Ekranlar</translation>
    </message>
    <message>
        <source>Screens and guards</source>
        <translation>Ekranlar ve koşullar</translation>
    </message>
    <message>
        <source>Screens in a model. The thesis has 10,20,50.</source>
        <translation>Modeldeki ekran sayısı. Tezde 10,20,50.</translation>
    </message>
    <message>
        <source>Screens, inputs, transitions, guards and crashes, for scripts.</source>
        <translation>Betikler için ekranlar, girdiler, geçişler, koşullar ve çökmeler.</translation>
    </message>
    <message>
        <source>Screens: %1. Transitions: %2. Confirmed guards: %3. Crashes: %4.</source>
        <translation>Ekran: %1. Geçiş: %2. Doğrulanan koşul: %3. Çökme: %4.</translation>
    </message>
    <message>
        <source>Scripts erase the app's data before each test</source>
        <translation>Betikler her testten önce uygulamanın verilerini silsin</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>Kaydır</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Aşağı kaydır</translation>
    </message>
    <message>
        <source>Search the model</source>
        <translation>Modelde ara</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Saniye</translation>
    </message>
    <message>
        <source>See '%1 --help'.</source>
        <translation>Bkz. '%1 --help'.</translation>
    </message>
    <message>
        <source>See 'droidatlas --help' for what works without one.</source>
        <translation>Ekransız çalışanlar için bkz. 'droidatlas --help'.</translation>
    </message>
    <message>
        <source>See 'droidatlas --help'.</source>
        <translation>Bkz. 'droidatlas --help'.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Tohum</translation>
    </message>
    <message>
        <source>Seeds the search.</source>
        <translation>Aramanın tohumu.</translation>
    </message>
    <message numerus="yes">
        <source>Seen %n time(s).</source>
        <translation><numerusform>%n kez görüldü.</numerusform></translation>
    </message>
    <message>
        <source>Select a screen to see all of its links</source>
        <translation>Bağlantıları için ekran seçin</translation>
    </message>
    <message>
        <source>Serves a virtual phone on 127.0.0.1 for “adb connect”, and prints its port.</source>
        <translation>“adb connect” için 127.0.0.1 üzerinde bir sanal telefon sunar ve portunu yazdırır.</translation>
    </message>
    <message>
        <source>Session file</source>
        <translation>Oturum dosyası</translation>
    </message>
    <message>
        <source>Sessions (*.atlas)</source>
        <translation>Oturumlar (*.atlas)</translation>
    </message>
    <message>
        <source>Sessions (*.atlas);;All files (*)</source>
        <translation>Oturumlar (*.atlas);;Tüm dosyalar (*)</translation>
    </message>
    <message>
        <source>Sessions of one app. Where they disagree, the earlier wins.</source>
        <translation>Aynı uygulamanın oturumları. Çeliştiklerinde önceki geçerlidir.</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>%1 değerini %2 yap</translation>
    </message>
    <message>
        <source>Set %1 to the secret %2</source>
        <translation>%1 alanına %2 gizli değerini yaz</translation>
    </message>
    <message>
        <source>Set %1 to “%2”</source>
        <translation>%1 değerini “%2” yap</translation>
    </message>
    <message>
        <source>Set ANDROID_ADB_SERVER_PORT to the server's port, or to a free one.</source>
        <translation>ANDROID_ADB_SERVER_PORT değişkenini sunucunun portuna ya da boş bir porta ayarlayın.</translation>
    </message>
    <message>
        <source>Set a value</source>
        <translation>Değer ver</translation>
    </message>
    <message>
        <source>Set the environment variable of that name.</source>
        <translation>Bu addaki ortam değişkenini ayarlayın.</translation>
    </message>
    <message>
        <source>Set them for this screen alone</source>
        <translation>Yalnızca bu ekran için ayarla</translation>
    </message>
    <message>
        <source>Set up the login</source>
        <translation>Girişi ayarla</translation>
    </message>
    <message>
        <source>Several devices are attached: %1.</source>
        <translation>Birden çok cihaz bağlı: %1.</translation>
    </message>
    <message>
        <source>Several devices share one model and one plan</source>
        <translation>Birden çok cihaz tek modeli ve tek planı paylaşır</translation>
    </message>
    <message>
        <source>Several files open together only as the APKs of a split app.</source>
        <translation>Birden çok dosya yalnızca bölünmüş bir uygulamanın APK'leriyse birlikte açılır.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Göster</translation>
    </message>
    <message>
        <source>Show every other option of the explore command</source>
        <translation>explore komutunun diğer tüm seçeneklerini göster</translation>
    </message>
    <message>
        <source>Show in its &amp;folder</source>
        <translation>Klasöründe &amp;göster</translation>
    </message>
    <message>
        <source>Show the concrete values instead of their classes</source>
        <translation>Sınıflar yerine somut değerleri göster</translation>
    </message>
    <message>
        <source>Show the findings</source>
        <translation>Bulguları göster</translation>
    </message>
    <message>
        <source>Show the rules</source>
        <translation>Kuralları göster</translation>
    </message>
    <message>
        <source>Show the selected screen and those next to it</source>
        <translation>Seçili ekranı ve komşularını göster</translation>
    </message>
    <message>
        <source>Show the whole graph</source>
        <translation>Grafın tamamını göster</translation>
    </message>
    <message>
        <source>Show the whole model</source>
        <translation>Modelin tamamını göster</translation>
    </message>
    <message>
        <source>Show this session alone</source>
        <translation>Yalnızca bu oturumu göster</translation>
    </message>
    <message>
        <source>Shows a dictionary of domains, or suggests new ones.</source>
        <translation>Değer kümeleri sözlüğünü gösterir ya da yenilerini önerir.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Bu yardımı gösterir.</translation>
    </message>
    <message>
        <source>Shows what the explorer makes of saved hierarchy dumps.</source>
        <translation>Keşfin kayıtlı hiyerarşi dökümlerinden ne anladığını gösterir.</translation>
    </message>
    <message>
        <source>Shows where each input is defined and used.</source>
        <translation>Her girdinin nerede tanımlanıp kullanıldığını gösterir.</translation>
    </message>
    <message>
        <source>Sign out, delete, pay, call and send</source>
        <translation>Çıkış yap, sil, öde, ara ve gönder</translation>
    </message>
    <message>
        <source>Signing in</source>
        <translation>Giriş yapılıyor</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Benzerlik</translation>
    </message>
    <message>
        <source>Simplify them, or remove some.</source>
        <translation>Onları sadeleştirin ya da bazılarını kaldırın.</translation>
    </message>
    <message>
        <source>Simulated device time: %1.</source>
        <translation>Simüle cihaz süresi: %1.</translation>
    </message>
    <message>
        <source>Simulated methods: %1.</source>
        <translation>Simüle metotlar: %1.</translation>
    </message>
    <message>
        <source>Simulated minutes a run</source>
        <translation>Koşum başına simüle dakika</translation>
    </message>
    <message>
        <source>Simulated runs at a time. Default: one for each core.</source>
        <translation>Aynı anda yapılan simüle koşum sayısı. Varsayılan: çekirdek başına bir.</translation>
    </message>
    <message>
        <source>Skip this row</source>
        <translation>Bu satırı atla</translation>
    </message>
    <message>
        <source>Slow enough to watch</source>
        <translation>İzlenecek kadar yavaş</translation>
    </message>
    <message>
        <source>Special characters</source>
        <translation>Özel karakterler</translation>
    </message>
    <message>
        <source>Special characters, the seed, and the most paths</source>
        <translation>Özel karakterler, tohum ve en çok yol sayısı</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Ayır</translation>
    </message>
    <message>
        <source>Split it if it stands for several screens, or take over to try them.</source>
        <translation>Birden çok ekranı temsil ediyorsa onu bölün ya da denemek için devralın.</translation>
    </message>
    <message>
        <source>Split off</source>
        <translation>Ayrılacak görünüm</translation>
    </message>
    <message>
        <source>Split screen</source>
        <translation>Ekranı ayır</translation>
    </message>
    <message>
        <source>Split the longest into simpler ones.</source>
        <translation>En uzununu daha basit kısıtlara bölün.</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>Ayır…</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Yığın</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başlat</translation>
    </message>
    <message>
        <source>Start a new session</source>
        <translation>Yeni oturum başlat</translation>
    </message>
    <message>
        <source>Start a run or open a session, and its coverage is charted here.</source>
        <translation>Bir koşum başlatın ya da oturum dosyası açın; kapsamı burada çizilir.</translation>
    </message>
    <message>
        <source>Start a run or open a session, and the app's screens appear here.</source>
        <translation>Bir koşum başlatın ya da oturum dosyası açın; uygulamanın ekranları burada görünür.</translation>
    </message>
    <message>
        <source>Start exploring</source>
        <translation>Keşfi başlat</translation>
    </message>
    <message>
        <source>Start from the original APK.</source>
        <translation>Özgün APK'dan başlayın.</translation>
    </message>
    <message>
        <source>Start it, or check ADB_SERVER_SOCKET, ANDROID_ADB_SERVER_ADDRESS and ANDROID_ADB_SERVER_PORT.</source>
        <translation>Sunucuyu başlatın ya da ADB_SERVER_SOCKET, ANDROID_ADB_SERVER_ADDRESS ve ANDROID_ADB_SERVER_PORT değişkenlerini kontrol edin.</translation>
    </message>
    <message>
        <source>Start or resume one first.</source>
        <translation>Önce bir koşum başlatın ya da sürdürün.</translation>
    </message>
    <message>
        <source>Start, pause or carry on exploring</source>
        <translation>Keşfi başlat, duraklat ya da sürdür</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Durumlar</translation>
    </message>
    <message>
        <source>States found</source>
        <translation>Bulunan durumlar</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Durum</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Adım</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>verb</comment>
        <translation>Adımla</translation>
    </message>
    <message>
        <source>Step %1 and the rest of its run</source>
        <translation>%1. adım ve o koşumun geri kalanı</translation>
    </message>
    <message>
        <source>Step %1, %2: expected %3; found %4.</source>
        <translation>Adım %1, %2: beklenen %3; bulunan %4.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Adımlar</translation>
    </message>
    <message>
        <source>Stock: installs nothing</source>
        <translation>Standart: bir şey yüklemez</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Durdur</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Karşılaştırmayı bırak</translation>
    </message>
    <message>
        <source>Stop generating or running</source>
        <translation>Üretmeyi ya da çalıştırmayı durdur</translation>
    </message>
    <message>
        <source>Stop it before you open something else.</source>
        <translation>Başka bir şey açmadan önce onu durdurun.</translation>
    </message>
    <message>
        <source>Stop marking the graph</source>
        <translation>Grafı işaretlemeyi bırak</translation>
    </message>
    <message>
        <source>Stop probing</source>
        <translation>Yoklamayı durdur</translation>
    </message>
    <message>
        <source>Stop the Appium, Maestro, uiautomator2 or instrumented test that runs there.</source>
        <translation>Orada çalışan Appium, Maestro, uiautomator2 ya da enstrümantasyon testini durdurun.</translation>
    </message>
    <message>
        <source>Stop the app and launch it again</source>
        <translation>Uygulamayı durdurup yeniden başlat</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Durduruldu.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strateji</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Derece</translation>
    </message>
    <message>
        <source>Strength %1</source>
        <translation>Derece %1</translation>
    </message>
    <message>
        <source>Strength %1 gives %2 combinations or more, and the limit is %3.</source>
        <translation>%1. derece en az %2 kombinasyon üretir; sınır ise %3.</translation>
    </message>
    <message>
        <source>Strength %1 needs %2 rows or more, and the limit is %3.</source>
        <translation>%1. derece en az %2 satır gerektirir; sınır ise %3.</translation>
    </message>
    <message>
        <source>Strength and constraints of %1</source>
        <translation>%1 ekranının derecesi ve kısıtları</translation>
    </message>
    <message>
        <source>Strength and constraints…</source>
        <translation>Derece ve kısıtlar…</translation>
    </message>
    <message>
        <source>Studying %1</source>
        <translation>%1 inceleniyor</translation>
    </message>
    <message>
        <source>Suggest domains from an app</source>
        <translation>Bir uygulamadan değer kümeleri öner</translation>
    </message>
    <message>
        <source>Suggested domains</source>
        <translation>Önerilen değer kümeleri</translation>
    </message>
    <message>
        <source>Suggest…</source>
        <translation>Öner…</translation>
    </message>
    <message>
        <source>Suit the device</source>
        <translation>Cihaza göre</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>Test takımı</translation>
    </message>
    <message>
        <source>Survived (%1): %2</source>
        <translation>Sağ kalan (%1): %2</translation>
    </message>
    <message>
        <source>Swipe</source>
        <translation>Yana kaydır</translation>
    </message>
    <message>
        <source>Switch between the start page and the panes</source>
        <translation>Başlangıç sayfası ile paneller arasında geçiş yap</translation>
    </message>
    <message>
        <source>Take back this screen's name, merges and splits</source>
        <translation>Bu ekranın adını, birleştirmelerini ve ayırmalarını geri al</translation>
    </message>
    <message>
        <source>Take in the steps made since</source>
        <translation>O zamandan beri atılan adımları da kat</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Devral</translation>
    </message>
    <message>
        <source>Take over, and keep what you do as the login</source>
        <translation>Devralın; yaptıklarınız giriş olarak saklansın</translation>
    </message>
    <message>
        <source>Take over, do what the app asks, and then press Continue.</source>
        <translation>Devralın, uygulamanın istediğini yapın, sonra Devam et'e basın.</translation>
    </message>
    <message>
        <source>Take over, sign in, and save that as the login.</source>
        <translation>Devralın, giriş yapın ve bunu giriş olarak kaydedin.</translation>
    </message>
    <message>
        <source>Take the login and rules from a file</source>
        <translation>Girişi ve kuralları bir dosyadan al</translation>
    </message>
    <message>
        <source>Take the phone here</source>
        <translation>Telefonu buraya getir</translation>
    </message>
    <message>
        <source>Take the phone there</source>
        <translation>Telefonu oraya götür</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n transition(s) of %1.</source>
        <translation><numerusform>Şu ekranların %n geçişini kapsar: %1.</numerusform></translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Dokun</translation>
    </message>
    <message>
        <source>Tap %1</source>
        <translation>Dokun: %1</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Test</source>
        <comment>mode</comment>
        <translation>Test</translation>
    </message>
    <message>
        <source>Test the app…</source>
        <translation>Uygulamayı test et…</translation>
    </message>
    <message>
        <source>Testing fills and submits forms, flips switches and grants permissions.</source>
        <translation>Test, formları doldurup gönderir, anahtarları değiştirir ve izinleri verir.</translation>
    </message>
    <message>
        <source>Testing fills forms with junk and submits them, flips switches and grants permissions. Browsing only looks around, and submits nothing.</source>
        <translation>Test, formları anlamsız verilerle doldurup gönderir, anahtarları değiştirir ve izinleri verir. Gezinme yalnızca etrafa bakar, hiçbir şey göndermez.</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Testler</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Metin (*.txt)</translation>
    </message>
    <message>
        <source>Text for the phone</source>
        <translation>Telefona yazılacak metin</translation>
    </message>
    <message>
        <source>Text: %1</source>
        <translation>Metin: %1</translation>
    </message>
    <message numerus="yes">
        <source>That is over %n pair(s) of runs; the worst has %1.
</source>
        <translation><numerusform>Bu, %n koşum çifti üzerindendir; en kötüsü %1.
</numerusform></translation>
    </message>
    <message>
        <source>That needs a run.</source>
        <translation>Bunun için bir koşum gerekiyor.</translation>
    </message>
    <message>
        <source>The %1 driver would serve.</source>
        <translation>%1 sürücüsü kullanılır.</translation>
    </message>
    <message>
        <source>The API level.</source>
        <translation>API düzeyi.</translation>
    </message>
    <message>
        <source>The adb server answered: %1.</source>
        <translation>adb sunucusunun yanıtı: %1.</translation>
    </message>
    <message>
        <source>The adb server at %1 did not answer.</source>
        <translation>%1 adresindeki adb sunucusu yanıt vermedi.</translation>
    </message>
    <message>
        <source>The app can place calls or send text messages by itself (%1). Test mode grants that when the app asks, so use a phone without a SIM card.</source>
        <translation>Uygulama kendi başına arama yapabilir ya da SMS gönderebilir (%1). Test modu, uygulama isteyince bu izni verir; bu yüzden SIM kartı olmayan bir telefon kullanın.</translation>
    </message>
    <message>
        <source>The app should accept these</source>
        <translation>Uygulama bunları kabul etmeli</translation>
    </message>
    <message>
        <source>The app to explore</source>
        <translation>Keşfedilecek uygulama</translation>
    </message>
    <message>
        <source>The app's APK could not be read, so activities and methods are not counted. %1 %2</source>
        <translation>Uygulamanın APK'sı okunamadı, bu yüzden Activity'ler ve metotlar sayılmıyor. %1 %2</translation>
    </message>
    <message>
        <source>The app's English strings suggest nothing new.</source>
        <translation>Uygulamanın İngilizce metinlerinden yeni bir öneri çıkmadı.</translation>
    </message>
    <message>
        <source>The app's data had not been erased, and the crash may depend on it.</source>
        <translation>Uygulamanın verileri silinmemişti; çökme bunlara bağlı olabilir.</translation>
    </message>
    <message>
        <source>The app's data was not erased first.</source>
        <translation>Uygulamanın verileri önceden silinmedi.</translation>
    </message>
    <message>
        <source>The array is longer than the limit of %1 characters.</source>
        <translation>Dizi %1 karakter sınırını aşıyor.</translation>
    </message>
    <message numerus="yes">
        <source>The budget covers about %n such form(s).</source>
        <translation><numerusform>Bütçe böyle yaklaşık %n forma yeter.</numerusform></translation>
    </message>
    <message>
        <source>The budget is used up, with %1.</source>
        <translation>Bütçe tükendi: %1.</translation>
    </message>
    <message>
        <source>The budget ran out before the model was complete.</source>
        <translation>Model tamamlanmadan bütçe tükendi.</translation>
    </message>
    <message>
        <source>The chart as a picture.</source>
        <translation>Resim olarak grafik.</translation>
    </message>
    <message>
        <source>The chart's figures, for a spreadsheet.</source>
        <translation>Hesap tablosu için grafiğin sayıları.</translation>
    </message>
    <message>
        <source>The class '%1' has no value.</source>
        <translation>'%1' sınıfının değeri yok.</translation>
    </message>
    <message>
        <source>The class '%1' is both valid and not.</source>
        <translation>'%1' sınıfı hem geçerli hem geçersiz.</translation>
    </message>
    <message>
        <source>The class is missing.</source>
        <translation>Sınıf eksik.</translation>
    </message>
    <message>
        <source>The closing %1 is missing.</source>
        <translation>Kapanış %1 işareti eksik.</translation>
    </message>
    <message>
        <source>The connection to device %1 was cut.</source>
        <translation>%1 cihazıyla bağlantı kesildi.</translation>
    </message>
    <message>
        <source>The constraint is nested more than %1 deep.</source>
        <translation>Kısıt %1 düzeyden fazla iç içe.</translation>
    </message>
    <message>
        <source>The constraints allow no row in which '%1' is '%2'.</source>
        <translation>Kısıtlar, '%1' değerinin '%2' olduğu hiçbir satıra izin vermiyor.</translation>
    </message>
    <message>
        <source>The constraints are too hard to solve.</source>
        <translation>Kısıtlar çözülemeyecek kadar zor.</translation>
    </message>
    <message>
        <source>The constraints of %1</source>
        <translation>%1 ekranının kısıtları</translation>
    </message>
    <message>
        <source>The constraints up to here have too many cases.</source>
        <translation>Buraya kadarki kısıtlarda çok fazla durum var.</translation>
    </message>
    <message>
        <source>The copy has another signature. It installs only where %1 is not installed, and uninstalling that erases its data.</source>
        <translation>Kopyanın imzası farklı. Yalnızca %1 yüklü değilken yüklenebilir; onu kaldırmak da verilerini siler.</translation>
    </message>
    <message>
        <source>The copy that reports the methods it runs.</source>
        <translation>Çalıştırdığı metotları bildiren kopya.</translation>
    </message>
    <message>
        <source>The covering strength, 1 to 6. Default: 2.</source>
        <translation>Kapsama derecesi, 1 ile 6 arası. Varsayılan: 2.</translation>
    </message>
    <message>
        <source>The data of %1 could not be cleared: %2</source>
        <translation>%1 uygulamasının verileri temizlenemedi: %2</translation>
    </message>
    <message>
        <source>The demos are: %1.</source>
        <translation>Demolar: %1.</translation>
    </message>
    <message>
        <source>The desktop's language</source>
        <translation>Masaüstünün dili</translation>
    </message>
    <message>
        <source>The desktop's theme</source>
        <translation>Masaüstünün teması</translation>
    </message>
    <message>
        <source>The device %1 is offline.</source>
        <translation>%1 cihazı çevrimdışı.</translation>
    </message>
    <message>
        <source>The device stopped accepting data.</source>
        <translation>Cihaz veri almayı bıraktı.</translation>
    </message>
    <message>
        <source>The device to explore on</source>
        <translation>Keşfin yapılacağı cihaz</translation>
    </message>
    <message numerus="yes">
        <source>The device's log lost %n report(s), so more may have run.</source>
        <translation><numerusform>Cihazın günlüğü %n bildirimi kaybetti, yani daha fazlası çalışmış olabilir.</numerusform></translation>
    </message>
    <message>
        <source>The device. By default the demo that was explored, or else the only device.</source>
        <translation>Cihaz. Varsayılan olarak keşfedilen demo, o yoksa tek cihaz.</translation>
    </message>
    <message>
        <source>The device. Default: ANDROID_SERIAL, or else all of them.</source>
        <translation>Cihaz. Varsayılan: ANDROID_SERIAL, o yoksa hepsi.</translation>
    </message>
    <message>
        <source>The device; repeat it for several.</source>
        <translation>Cihaz; birden çoğu için yineleyin.</translation>
    </message>
    <message>
        <source>The dex files of %1 are full, and have no room for probes.</source>
        <translation>%1 uygulamasının dex dosyaları dolu, sondalara yer yok.</translation>
    </message>
    <message>
        <source>The domain '%1' has no valid class.</source>
        <translation>'%1' değer kümesinin geçerli sınıfı yok.</translation>
    </message>
    <message>
        <source>The domain is missing.</source>
        <translation>Değer kümesi eksik.</translation>
    </message>
    <message>
        <source>The earlier session.</source>
        <translation>Önceki oturum.</translation>
    </message>
    <message>
        <source>The emulator.</source>
        <translation>Emülatör.</translation>
    </message>
    <message>
        <source>The expression ends too soon.</source>
        <translation>İfade erken bitiyor.</translation>
    </message>
    <message>
        <source>The extension of %1 names no format.</source>
        <translation>%1 dosyasının uzantısı bir biçime karşılık gelmiyor.</translation>
    </message>
    <message>
        <source>The faults are: %1.</source>
        <translation>Arıza türleri: %1.</translation>
    </message>
    <message>
        <source>The field is filled from this domain's classes. Finished rows are kept.</source>
        <translation>Alan bu değer kümesinin sınıflarından doldurulur. Biten satırlar korunur.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Yazılacak dosya.</translation>
    </message>
    <message>
        <source>The first model's seed.</source>
        <translation>İlk modelin tohumu.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation>%1 klasörü oluşturulamıyor.</translation>
    </message>
    <message>
        <source>The folder to write. Files that were edited by hand are never replaced.</source>
        <translation>Yazılacak klasör. Elle düzenlenmiş dosyalar asla değiştirilmez.</translation>
    </message>
    <message>
        <source>The graph shows the main ways between screens. Click a screen for all of its transitions.</source>
        <translation>Graf, ekranlar arasındaki ana yolları gösterir. Tüm geçişleri için bir ekrana tıklayın.</translation>
    </message>
    <message>
        <source>The graph shows the main ways between screens. Every transition and guard is in the list after it.</source>
        <translation>Graf, ekranlar arasındaki ana yolları gösterir. Tüm geçişler ve koşullar ardındaki listededir.</translation>
    </message>
    <message>
        <source>The graph with every transition, to lay out yourself.</source>
        <translation>Kendiniz yerleştirmeniz için tüm geçişleriyle graf.</translation>
    </message>
    <message>
        <source>The graph, then pages that list every guard.</source>
        <translation>Graf, ardından tüm koşulları listeleyen sayfalar.</translation>
    </message>
    <message>
        <source>The graph, with every guard listed beneath it.</source>
        <translation>Graf ve altında tüm koşulların listesi.</translation>
    </message>
    <message>
        <source>The header has the column '%1' twice.</source>
        <translation>Başlıkta '%1' sütunu iki kez geçiyor.</translation>
    </message>
    <message>
        <source>The header lacks these columns: %1.</source>
        <translation>Başlıkta şu sütunlar eksik: %1.</translation>
    </message>
    <message>
        <source>The installed app is newer or has another signature, and was left as it is. To erase it with all its data, run 'adb -s %1 uninstall %2', then start again.</source>
        <translation>Yüklü uygulama daha yeni ya da imzası farklı; olduğu gibi bırakıldı. Tüm verileriyle silmek için 'adb -s %1 uninstall %2' komutunu çalıştırıp yeniden başlayın.</translation>
    </message>
    <message>
        <source>The installed app is newer or has another signature, so this one cannot update it.</source>
        <translation>Yüklü uygulama daha yeni ya da imzası farklı; bu yüzden bununla güncellenemez.</translation>
    </message>
    <message>
        <source>The installed app must be uninstalled first. That erases all of its data on the device, such as its sign-in, settings and files, for every user and work profile. It cannot be undone.</source>
        <translation>Önce yüklü uygulama kaldırılmalıdır. Bu; girişi, ayarları ve dosyaları gibi cihazdaki tüm verilerini, her kullanıcı ve iş profili için siler. Geri alınamaz.</translation>
    </message>
    <message>
        <source>The installed app to explore.</source>
        <translation>Keşfedilecek yüklü uygulama.</translation>
    </message>
    <message>
        <source>The instrumented copy has another signature than the installed app, so it cannot update it.</source>
        <translation>Enstrümante edilmiş kopyanın imzası yüklü uygulamanınkinden farklı; bu yüzden onu güncelleyemez.</translation>
    </message>
    <message>
        <source>The keyword '%1' has no letter or digit, so it would match nothing.</source>
        <translation>'%1' anahtar sözcüğünde harf ya da rakam yok, bu yüzden hiçbir şeyle eşleşmez.</translation>
    </message>
    <message>
        <source>The keyword '%1' holds a '|', which parts keywords.</source>
        <translation>'%1' anahtar sözcüğü, anahtar sözcükleri ayıran '|' karakterini içeriyor.</translation>
    </message>
    <message numerus="yes">
        <source>The label %1 is on %n method(s).</source>
        <translation><numerusform>%n metot %1 etiketini taşıyor.</numerusform></translation>
    </message>
    <message>
        <source>The language changes when droidatlas next starts. Exported files are always in English.</source>
        <translation>Dil, droidatlas bir sonraki açılışında değişir. Dışa aktarılan dosyalar her zaman İngilizcedir.</translation>
    </message>
    <message>
        <source>The later one.</source>
        <translation>Sonraki oturum.</translation>
    </message>
    <message>
        <source>The log of device %1 cannot be read, so crashes may go unnoticed.</source>
        <translation>%1 cihazının günlüğü okunamıyor, bu yüzden çökmeler gözden kaçabilir.</translation>
    </message>
    <message>
        <source>The login did not work, and was not tried again.</source>
        <translation>Giriş başarısız oldu ve yeniden denenmedi.</translation>
    </message>
    <message>
        <source>The login did not work, and was not tried again. The app said: %1</source>
        <translation>Giriş başarısız oldu ve yeniden denenmedi. Uygulamanın mesajı: %1</translation>
    </message>
    <message>
        <source>The login failed in an earlier test, and another attempt could lock the account.</source>
        <translation>Giriş önceki bir testte başarısız oldu; yeni bir deneme hesabı kilitleyebilir.</translation>
    </message>
    <message>
        <source>The login worked.</source>
        <translation>Giriş başarılı.</translation>
    </message>
    <message>
        <source>The manifest of %1 names no valid package.</source>
        <translation>%1 manifesti geçerli bir paket belirtmiyor.</translation>
    </message>
    <message>
        <source>The manual page, in roff.</source>
        <translation>roff biçiminde kılavuz sayfası.</translation>
    </message>
    <message>
        <source>The message is a field's own error, which this tool cannot read.</source>
        <translation>Mesaj, alanın kendi hata metni; bu araç onu okuyamaz.</translation>
    </message>
    <message>
        <source>The methods that an instrumented app ran, for CI.</source>
        <translation>CI için, enstrümante uygulamanın çalıştırdığı metotlar.</translation>
    </message>
    <message>
        <source>The model has more than %1 values.</source>
        <translation>Modelin değer sayısı %1 sınırını aşıyor.</translation>
    </message>
    <message>
        <source>The model has no parameter '%1', so that column is ignored.</source>
        <translation>Modelde '%1' parametresi yok, bu yüzden o sütun yok sayıldı.</translation>
    </message>
    <message>
        <source>The model is complete.</source>
        <translation>Model tamamlandı.</translation>
    </message>
    <message>
        <source>The model is not complete.</source>
        <translation>Model tamamlanmadı.</translation>
    </message>
    <message>
        <source>The most actions of a run on one app. Default: 50000 for --demo, 2000 for --package.</source>
        <translation>Tek uygulamadaki bir koşumun en çok eylem sayısı. Varsayılan: --demo için 50000, --package için 2000.</translation>
    </message>
    <message>
        <source>The most def-use paths to cover.</source>
        <translation>Kapsanacak en çok tanım-kullanım yolu sayısı.</translation>
    </message>
    <message>
        <source>The most mutants of each app.</source>
        <translation>Uygulama başına en çok mutant sayısı.</translation>
    </message>
    <message>
        <source>The name '%1' is used twice.</source>
        <translation>'%1' adı iki kez kullanılmış.</translation>
    </message>
    <message>
        <source>The name is empty.</source>
        <translation>Ad boş.</translation>
    </message>
    <message>
        <source>The name is used in every pane, export and test. Leave it empty for the app's own.</source>
        <translation>Ad her panelde, dışa aktarımda ve testte kullanılır. Uygulamanın kendi adı için boş bırakın.</translation>
    </message>
    <message>
        <source>The one chosen</source>
        <translation>Seçilen</translation>
    </message>
    <message>
        <source>The peer does not speak adb's protocol.</source>
        <translation>Karşı taraf adb protokolünü konuşmuyor.</translation>
    </message>
    <message>
        <source>The phone's screen</source>
        <translation>Telefonun ekranı</translation>
    </message>
    <message>
        <source>The picture would be %1 by %2 pixels, which is too large for a PNG.</source>
        <translation>Resim %1 × %2 piksel olurdu; bu, PNG için çok büyük.</translation>
    </message>
    <message>
        <source>The port; 0 takes any free one.</source>
        <translation>Port; 0 herhangi bir boş portu alır.</translation>
    </message>
    <message>
        <source>The profile gives %1 the domain '%2', which the dictionary lacks.</source>
        <translation>Profil, %1 için sözlükte olmayan '%2' değer kümesini veriyor.</translation>
    </message>
    <message>
        <source>The profile needs the secret %1.</source>
        <translation>Profil %1 gizli değerini gerektiriyor.</translation>
    </message>
    <message numerus="yes">
        <source>The profile now denies %n screen(s) of advertising, payment, sign-in or debugging libraries.</source>
        <translation><numerusform>Profil artık reklam, ödeme, giriş ya da hata ayıklama kütüphanelerine ait %n ekranı yasaklıyor.</numerusform></translation>
    </message>
    <message>
        <source>The profile's domain for %1 never matched.</source>
        <translation>Profilde %1 için verilen değer kümesi hiç eşleşmedi.</translation>
    </message>
    <message>
        <source>The profile's login step for %1 never matched.</source>
        <translation>Profilde %1 için verilen giriş adımı hiç eşleşmedi.</translation>
    </message>
    <message>
        <source>The profile's pinned value for %1 never matched.</source>
        <translation>Profilde %1 için sabitlenen değer hiç eşleşmedi.</translation>
    </message>
    <message>
        <source>The profile's rule for %1 never matched.</source>
        <translation>Profilde %1 için verilen kural hiç eşleşmedi.</translation>
    </message>
    <message>
        <source>The quirks are: %1.</source>
        <translation>Cihaz farklılıkları: %1.</translation>
    </message>
    <message>
        <source>The reset command %1 failed: %2. %3</source>
        <translation>%1 sıfırlama komutu başarısız oldu: %2. %3</translation>
    </message>
    <message>
        <source>The resident driver can read screens that keep moving.</source>
        <translation>Kalıcı sürücü sürekli hareket eden ekranları okuyabilir.</translation>
    </message>
    <message>
        <source>The resident driver is faster, but anyone on the phone's network can control the phone while it runs, so a physical phone gets it only with --driver resident.</source>
        <translation>Kalıcı sürücü daha hızlıdır, ancak çalışırken telefonun ağındaki herkes telefonu yönetebilir; bu yüzden gerçek telefonda yalnızca --driver resident ile kullanılır.</translation>
    </message>
    <message>
        <source>The resident driver is gone from %1.</source>
        <translation>Kalıcı sürücü %1 cihazından kaldırıldı.</translation>
    </message>
    <message>
        <source>The resident driver is not on device %1.</source>
        <translation>Kalıcı sürücü %1 cihazında yok.</translation>
    </message>
    <message>
        <source>The resident driver is now installed on device %1. 'droidatlas doctor --remove-resident' removes it.</source>
        <translation>Kalıcı sürücü %1 cihazına yüklendi. 'droidatlas doctor --remove-resident' onu kaldırır.</translation>
    </message>
    <message>
        <source>The resident driver needs API level %1.</source>
        <translation>Kalıcı sürücü API düzeyi %1 gerektirir.</translation>
    </message>
    <message>
        <source>The resident driver's APKs are missing; packaging/resident.sh fetches them with npm.</source>
        <translation>Kalıcı sürücünün APK'ları eksik; packaging/resident.sh bunları npm ile indirir.</translation>
    </message>
    <message>
        <source>The row ran, but is kept out of learning.</source>
        <translation>Satır koşuldu ama öğrenmeye katılmıyor.</translation>
    </message>
    <message>
        <source>The rule that decides when two sightings are one screen</source>
        <translation>İki gözlemin aynı ekran olup olmadığına karar veren kural</translation>
    </message>
    <message>
        <source>The run did not get past %1.</source>
        <translation>Koşum %1 ekranını geçemedi.</translation>
    </message>
    <message>
        <source>The run goes on when the device is back.</source>
        <translation>Cihaz geri geldiğinde koşum devam eder.</translation>
    </message>
    <message>
        <source>The same inputs gave different outcomes.</source>
        <translation>Aynı girdiler farklı sonuçlar verdi.</translation>
    </message>
    <message>
        <source>The same seed gives the same crawl. Default: 1.</source>
        <translation>Aynı tohum aynı keşfi verir. Varsayılan: 1.</translation>
    </message>
    <message>
        <source>The same seed gives the same run</source>
        <translation>Aynı tohum aynı koşumu verir</translation>
    </message>
    <message>
        <source>The screen could not be reached again.</source>
        <translation>Ekrana yeniden ulaşılamadı.</translation>
    </message>
    <message>
        <source>The screen does not really use this input</source>
        <translation>Ekran bu girdiyi aslında kullanmıyor</translation>
    </message>
    <message>
        <source>The screen of device %1 cannot be read while another UiAutomation is connected to it.</source>
        <translation>Başka bir UiAutomation bağlıyken %1 cihazının ekranı okunamaz.</translation>
    </message>
    <message>
        <source>The script that completes commands and options in bash.</source>
        <translation>bash'te komutları ve seçenekleri tamamlayan betik.</translation>
    </message>
    <message>
        <source>The scripts need the app to open on %1, as it does once it has been used.</source>
        <translation>Betikler, uygulamanın bir kez kullanıldıktan sonra yaptığı gibi %1 ekranıyla açılmasını gerektirir.</translation>
    </message>
    <message>
        <source>The session has no code coverage, because its app was not instrumented.</source>
        <translation>Uygulaması enstrümante edilmediği için oturumda kod kapsamı yok.</translation>
    </message>
    <message>
        <source>The session has no code labels, so no test can be directed at %1.</source>
        <translation>Oturumda kod etiketi yok, bu yüzden %1 için test üretilemez.</translation>
    </message>
    <message>
        <source>The session has no screen of an activity called %1.</source>
        <translation>Oturumda %1 adlı bir Activity'ye ait ekran yok.</translation>
    </message>
    <message>
        <source>The session has used no widget of the class %1.</source>
        <translation>Oturumda %1 sınıfından hiçbir bileşen kullanılmadı.</translation>
    </message>
    <message>
        <source>The session to make. It is never overwritten.</source>
        <translation>Oluşturulacak oturum. Var olanın üzerine asla yazılmaz.</translation>
    </message>
    <message>
        <source>The session to read. It may be running.</source>
        <translation>Okunacak oturum. Koşumu sürüyor olabilir.</translation>
    </message>
    <message>
        <source>The session's reset command is not run unless its profile is given again.</source>
        <translation>Profili yeniden verilmedikçe oturumun sıfırlama komutu çalıştırılmaz.</translation>
    </message>
    <message>
        <source>The session.</source>
        <translation>Oturum.</translation>
    </message>
    <message>
        <source>The sessions have different rules. Every deny rule is kept, and only the allow rules that all share; --resume with --profile replaces them.</source>
        <translation>Oturumların kuralları farklı. Tüm yasak kuralları ve yalnızca ortak izin kuralları korunur; --profile ile birlikte --resume bunların yerine yenilerini koyar.</translation>
    </message>
    <message>
        <source>The special characters that a widget goal types into text fields.</source>
        <translation>widget hedefinin metin alanlarına yazdığı özel karakterler.</translation>
    </message>
    <message>
        <source>The start was not clean: the app kept its data.</source>
        <translation>Başlangıç temiz değildi: uygulama verilerini korudu.</translation>
    </message>
    <message>
        <source>The step's screen has no such widget with this key.</source>
        <translation>Adımın ekranında bu anahtara sahip böyle bir bileşen yok.</translation>
    </message>
    <message>
        <source>The stock driver cannot see toasts or a field's error text, read a screen that never stops changing, or type anything but ASCII.</source>
        <translation>Standart sürücü toast mesajlarını ve alanların hata metnini göremez, sürekli değişen ekranı okuyamaz, ASCII dışında bir şey yazamaz.</translation>
    </message>
    <message>
        <source>The stock driver serves device %1 in place of the resident one. %2</source>
        <translation>%1 cihazında kalıcı sürücü yerine standart sürücü kullanılıyor. %2</translation>
    </message>
    <message>
        <source>The stock driver types only ASCII, so a field that should hold other text was left empty.</source>
        <translation>Standart sürücü yalnızca ASCII yazar, bu yüzden başka metin gereken bir alan boş bırakıldı.</translation>
    </message>
    <message>
        <source>The strategies. Every LIST is parted by commas.</source>
        <translation>Stratejiler. Her LIST virgülle ayrılır.</translation>
    </message>
    <message>
        <source>The strength after '@' must be a whole number from 1, not '%1'.</source>
        <translation>'@' işaretinden sonraki derece, '%1' değil, en az 1 olan bir tam sayı olmalı.</translation>
    </message>
    <message>
        <source>The study would have more than %1 runs.</source>
        <translation>Deneyin koşum sayısı %1 sınırını aşardı.</translation>
    </message>
    <message>
        <source>The suite has no screen with this id.</source>
        <translation>Test takımında bu kimlikte bir ekran yok.</translation>
    </message>
    <message>
        <source>The suite needs the secret %1.</source>
        <translation>Test takımı %1 gizli değerini gerektiriyor.</translation>
    </message>
    <message>
        <source>The tests are in %1.</source>
        <translation>Testler %1 klasöründe.</translation>
    </message>
    <message>
        <source>The thesis's and the random one are baselines to compare with</source>
        <translation>Tezinki ve rastgele olan, karşılaştırma için referanstır</translation>
    </message>
    <message>
        <source>The thesis's hash</source>
        <translation>Tezin özet değeri</translation>
    </message>
    <message>
        <source>The threshold of --identity land. Default: 0.8.</source>
        <translation>--identity land eşiği. Varsayılan: 0.8.</translation>
    </message>
    <message>
        <source>The threshold of the land rule.</source>
        <translation>land kuralının eşiği.</translation>
    </message>
    <message>
        <source>The virtual phone has API levels %1 to %2, not %3.</source>
        <translation>Sanal telefon %1–%2 arası API düzeylerini destekler; %3 desteklenmez.</translation>
    </message>
    <message>
        <source>The widgets of the phone's screen are listed here during a run.</source>
        <translation>Koşum sırasında telefon ekranındaki bileşenler burada listelenir.</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Ardından</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more warning(s).</source>
        <translation><numerusform>%n uyarı daha var.</numerusform></translation>
    </message>
    <message>
        <source>There are more paths than the cap of %1; the shortest were taken.</source>
        <translation>Yol sayısı %1 sınırını aşıyor; en kısaları alındı.</translation>
    </message>
    <message>
        <source>There are more than %1 columns.</source>
        <translation>Sütun sayısı %1 sınırını aşıyor.</translation>
    </message>
    <message>
        <source>There are more than %1 parameters.</source>
        <translation>Parametre sayısı %1 sınırını aşıyor.</translation>
    </message>
    <message>
        <source>There are more than %1 rows.</source>
        <translation>Satır sayısı %1 sınırını aşıyor.</translation>
    </message>
    <message>
        <source>There are more than %1 sub-models.</source>
        <translation>Alt model sayısı %1 sınırını aşıyor.</translation>
    </message>
    <message>
        <source>There are more; raise --max-paths.</source>
        <translation>Daha fazlası var; --max-paths değerini artırın.</translation>
    </message>
    <message>
        <source>There is no demo, file or folder called “%1”.</source>
        <translation>“%1” adında bir demo, dosya ya da klasör yok.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>Pencerenin açılabileceği bir ekran yok.</translation>
    </message>
    <message>
        <source>There is no function '%1'.</source>
        <translation>'%1' adında fonksiyon yok.</translation>
    </message>
    <message>
        <source>There is no input or variable '%1'.</source>
        <translation>'%1' adında girdi ya da değişken yok.</translation>
    </message>
    <message>
        <source>There is no picture: another app was in front, or the screen could not be read.</source>
        <translation>Resim yok: önde başka bir uygulama vardı ya da ekran okunamadı.</translation>
    </message>
    <message>
        <source>There is no screen '%1'.</source>
        <translation>'%1' adında ekran yok.</translation>
    </message>
    <message>
        <source>There is no state '%1'.</source>
        <translation>'%1' adında durum yok.</translation>
    </message>
    <message>
        <source>There is no text field there.</source>
        <translation>Orada metin alanı yok.</translation>
    </message>
    <message>
        <source>There is not enough memory for the picture.</source>
        <translation>Resim için yeterli bellek yok.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Yeterli bellek yok.</translation>
    </message>
    <message>
        <source>There is nothing to try on this screen.</source>
        <translation>Bu ekranda denenecek bir şey yok.</translation>
    </message>
    <message>
        <source>These are the app's strings, clustered by meaning. Tick those that are about fields. A new domain starts with the values of free text.</source>
        <translation>Bunlar uygulamanın anlamca kümelenmiş metinleri. Alanlarla ilgili olanları işaretleyin. Yeni değer kümesi, serbest metnin değerleriyle başlar.</translation>
    </message>
    <message>
        <source>These are: %1.</source>
        <translation>Bağlı olanlar: %1.</translation>
    </message>
    <message>
        <source>These permissions of %1 could not be put back: %2.</source>
        <translation>%1 uygulamasının şu izinleri eski hâline getirilemedi: %2.</translation>
    </message>
    <message numerus="yes">
        <source>These steps reproduced it in %1 of %n replay(s).</source>
        <translation><numerusform>Bu adımlar %n denemede %1 kez aynı sonucu verdi.</numerusform></translation>
    </message>
    <message>
        <source>Thesis</source>
        <translation>Tez</translation>
    </message>
    <message>
        <source>They are written nowhere. To skip this question, set environment variables of these names.</source>
        <translation>Hiçbir yere yazılmazlar. Bu soruyu atlamak için bu adlarda ortam değişkenleri ayarlayın.</translation>
    </message>
    <message>
        <source>This %1 is never closed.</source>
        <translation>Bu %1 hiç kapatılmamış.</translation>
    </message>
    <message>
        <source>This driver types only ASCII. Run with --driver resident.</source>
        <translation>Bu sürücü yalnızca ASCII yazar. --driver resident ile çalıştırın.</translation>
    </message>
    <message>
        <source>This header names none of the model's parameters.</source>
        <translation>Bu başlıkta modelin hiçbir parametresi yok.</translation>
    </message>
    <message>
        <source>This is a secret's name; ask for its value when a run starts</source>
        <translation>Bu bir gizli değerin adı; koşum başlarken değerini sor</translation>
    </message>
    <message>
        <source>This is not a parameter, a sub-model or a constraint.</source>
        <translation>Bu bir parametre, alt model ya da kısıt değil.</translation>
    </message>
    <message>
        <source>This is not understood.</source>
        <translation>Bu anlaşılamadı.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Geçerli JSON değil: %1.</translation>
    </message>
    <message>
        <source>This line holds a control character.</source>
        <translation>Bu satır bir kontrol karakteri içeriyor.</translation>
    </message>
    <message>
        <source>This name is unknown here.</source>
        <translation>Bu ad burada tanınmıyor.</translation>
    </message>
    <message>
        <source>This needs programs that are not installed: %1.</source>
        <translation>Bunun için kurulu olmayan programlar gerekiyor: %1.</translation>
    </message>
    <message>
        <source>This removes your rule never to touch %1.</source>
        <translation>Bu, %1 için koyduğunuz “Asla dokunma” kuralını kaldırır.</translation>
    </message>
    <message>
        <source>This screen</source>
        <translation>Bu ekran</translation>
    </message>
    <message>
        <source>This session comes from a real phone</source>
        <translation>Bu oturum gerçek bir telefondan</translation>
    </message>
    <message>
        <source>This session is from a physical phone, and its content is included.</source>
        <translation>Bu oturum gerçek bir telefondan ve içeriği eklendi.</translation>
    </message>
    <message>
        <source>This session is from a physical phone, so it may show personal content. Unless you include them, screenshots, list rows, the titles of screens that rows open, addresses and long numbers are left out. Other labels and messages stay, so read the file before you share it.</source>
        <translation>Bu oturum gerçek bir telefondan, bu yüzden kişisel içerik gösterebilir. Siz eklemedikçe ekran görüntüleri, liste satırları, satırların açtığı ekranların başlıkları, adresler ve uzun sayılar çıkarılır. Diğer etiketler ve mesajlar kalır; paylaşmadan önce dosyayı okuyun.</translation>
    </message>
    <message>
        <source>This session is from a physical phone. The tests name the titles, rows and messages that they use, which may be personal.</source>
        <translation>Bu oturum gerçek bir telefondan. Testler kullandıkları başlıkları, satırları ve mesajları içerir; bunlar kişisel olabilir.</translation>
    </message>
    <message>
        <source>This sub-model is malformed.</source>
        <translation>Bu alt modelin biçimi hatalı.</translation>
    </message>
    <message>
        <source>This submits each form with values that can be told apart, and adds the steps to the session. What the app keeps is found only if its data may be erased.</source>
        <translation>Bu, her formu birbirinden ayırt edilebilen değerlerle gönderir ve adımları oturuma ekler. Uygulamanın sakladıkları yalnızca verileri silinebiliyorsa bulunur.</translation>
    </message>
    <message>
        <source>This user has no permission to open device %1.</source>
        <translation>Bu kullanıcının %1 cihazını açma izni yok.</translation>
    </message>
    <message>
        <source>Those that sign out, delete, pay, call, send or change security</source>
        <translation>Çıkış yapan, silen, ödeyen, arayan, gönderen ya da güvenliği değiştirenler</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>Toparla</translation>
    </message>
    <message>
        <source>Time budget</source>
        <translation>Süre bütçesi</translation>
    </message>
    <message>
        <source>To use a phone, turn on USB debugging in its developer options and plug it in. Phones and emulators appear here by themselves.</source>
        <translation>Telefon kullanmak için geliştirici seçeneklerinde USB hata ayıklamasını açıp telefonu takın. Telefonlar ve emülatörler burada kendiliğinden görünür.</translation>
    </message>
    <message>
        <source>Too many widgets:</source>
        <translation>Çok fazla bileşen:</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Geçiş</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>Geçişler</translation>
    </message>
    <message>
        <source>Transitions found</source>
        <translation>Bulunan geçişler</translation>
    </message>
    <message>
        <source>Transitions over states squared. The thesis has 0.4,0.6.</source>
        <translation>Geçiş sayısının durum sayısının karesine oranı. Tezde 0.4,0.6.</translation>
    </message>
    <message>
        <source>Treat two screens as one</source>
        <translation>İki ekranı tek ekran say</translation>
    </message>
    <message>
        <source>Tried as: %1.</source>
        <translation>Denenen değerler: %1.</translation>
    </message>
    <message>
        <source>Tried with each row of the covering array.</source>
        <translation>Kapsayan dizinin her satırıyla denenir.</translation>
    </message>
    <message numerus="yes">
        <source>Tries %1 with %n character(s).</source>
        <translation><numerusform>%1 alanını %n karakterle dener.</numerusform></translation>
    </message>
    <message>
        <source>Tries %1, which the app must survive.</source>
        <translation>Şunu dener: %1. Uygulama çökmemeli.</translation>
    </message>
    <message>
        <source>Tries %1.</source>
        <translation>Şunu dener: %1.</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Dene</translation>
    </message>
    <message>
        <source>Trying the login…</source>
        <translation>Giriş deneniyor…</translation>
    </message>
    <message>
        <source>Type, then Enter</source>
        <translation>Yazıp Enter'a basın</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>Geri al %1</translation>
    </message>
    <message>
        <source>Undo my changes</source>
        <translation>Değişikliklerimi geri al</translation>
    </message>
    <message>
        <source>Undo the last edit of the dictionary</source>
        <translation>Sözlükteki son düzenlemeyi geri al</translation>
    </message>
    <message>
        <source>Unexpected argument '%1'.</source>
        <translation>Beklenmeyen argüman: '%1'.</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Tamamlanmadı</translation>
    </message>
    <message>
        <source>Uninstall it from the chosen device</source>
        <translation>Seçili cihazdan kaldır</translation>
    </message>
    <message>
        <source>Uninstalls the resident driver from the device.</source>
        <translation>Kalıcı sürücüyü cihazdan kaldırır.</translation>
    </message>
    <message>
        <source>Unknown command '%1'.</source>
        <translation>Bilinmeyen komut: '%1'.</translation>
    </message>
    <message>
        <source>Unlock it and accept the prompt to allow USB debugging.</source>
        <translation>Kilidini açıp USB hata ayıklamasına izin verme isteğini kabul edin.</translation>
    </message>
    <message>
        <source>Unlock it first if it has a PIN, pattern or password.</source>
        <translation>PIN, desen ya da parolası varsa önce kilidini açın.</translation>
    </message>
    <message>
        <source>Unlock it, and turn on 'Stay awake' in its developer options.</source>
        <translation>Kilidini açın ve geliştirici seçeneklerinde 'Uyanık kal' seçeneğini etkinleştirin.</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Sabitlemeyi kaldır</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Okunamıyor</translation>
    </message>
    <message>
        <source>Unused in the profile:</source>
        <translation>Profilde kullanılmayanlar:</translation>
    </message>
    <message>
        <source>Unused rule</source>
        <translation>Kullanılmayan kural</translation>
    </message>
    <message>
        <source>Upgrade droidatlas to open it.</source>
        <translation>Açmak için droidatlas'ı güncelleyin.</translation>
    </message>
    <message>
        <source>Usage: droidatlas [SESSION.atlas]    opens the window
       droidatlas COMMAND [--help]

Commands:
</source>
        <translation>Kullanım: droidatlas [SESSION.atlas]    pencereyi açar
          droidatlas COMMAND [--help]

Komutlar:
</translation>
    </message>
    <message>
        <source>Use %1?</source>
        <translation>%1 kullanılsın mı?</translation>
    </message>
    <message>
        <source>Use --reset keep.</source>
        <translation>--reset keep kullanın.</translation>
    </message>
    <message>
        <source>Use a .csv or .json file.</source>
        <translation>Bir .csv ya da .json dosyası kullanın.</translation>
    </message>
    <message>
        <source>Use a debug build, which keeps the app's code apart from its libraries.</source>
        <translation>Uygulamanın kodunu kütüphanelerinden ayrı tutan bir debug derlemesi kullanın.</translation>
    </message>
    <message>
        <source>Use an emulator.</source>
        <translation>Bir emülatör kullanın.</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Kullan</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Şunlardan birini kullanın: %1.</translation>
    </message>
    <message>
        <source>Use start, :action;, if, switch, while, repeat, fork and stop.</source>
        <translation>start, :action;, if, switch, while, repeat, fork ve stop kullanın.</translation>
    </message>
    <message>
        <source>Use the APK as the app's build made it.</source>
        <translation>APK'yı derlemeden çıktığı hâliyle kullanın.</translation>
    </message>
    <message>
        <source>Use the resident driver on a physical phone too, though anybody on its network could control it</source>
        <translation>Ağındaki herkes denetleyebilecek olsa da kalıcı sürücüyü gerçek telefonda da kullan</translation>
    </message>
    <message>
        <source>Use the resident driver on this phone?</source>
        <translation>Bu telefonda kalıcı sürücü kullanılsın mı?</translation>
    </message>
    <message>
        <source>Use the resident driver…</source>
        <translation>Kalıcı sürücüyü kullan…</translation>
    </message>
    <message>
        <source>Use them too</source>
        <translation>Onları da kullan</translation>
    </message>
    <message>
        <source>Valid values</source>
        <translation>Geçerli değerler</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Değer</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Değerler</translation>
    </message>
    <message>
        <source>Virtual apps (*.json);;All files (*)</source>
        <translation>Sanal uygulamalar (*.json);;Tüm dosyalar (*)</translation>
    </message>
    <message>
        <source>Virtual phone</source>
        <translation>Sanal telefon</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Bekle</translation>
    </message>
    <message>
        <source>Wait for it to end, or choose another device.</source>
        <translation>Bitmesini bekleyin ya da başka bir cihaz seçin.</translation>
    </message>
    <message>
        <source>Wait until it has connected and Android has started.</source>
        <translation>Bağlanmasını ve Android'in açılmasını bekleyin.</translation>
    </message>
    <message>
        <source>Waiting for the first screen…</source>
        <translation>İlk ekran bekleniyor…</translation>
    </message>
    <message>
        <source>Went as far as it could, with %1.</source>
        <translation>Gidebildiği yere kadar gitti: %1.</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Ayrıntı</translation>
    </message>
    <message>
        <source>What I type is secret</source>
        <translation>Yazdığım gizli</translation>
    </message>
    <message>
        <source>What begins here is never closed.</source>
        <translation>Burada başlayan şey hiç kapatılmamış.</translation>
    </message>
    <message>
        <source>What can be done with the selected screen</source>
        <translation>Seçili ekranla yapılabilecekler</translation>
    </message>
    <message>
        <source>What chart and csv show: coverage over time, over actions, or of screens.</source>
        <translation>chart ve csv'nin gösterdiği: zamana (time), eylemlere (actions) ya da ekranlara (screens) göre kapsam.</translation>
    </message>
    <message>
        <source>What each action of a screen leads to, and when, is listed here as it is learned.</source>
        <translation>Bir ekrandaki her eylemin hangi koşulda nereye götürdüğü, öğrenildikçe burada listelenir.</translation>
    </message>
    <message>
        <source>What listens at %1 is not an adb server.</source>
        <translation>%1 adresini dinleyen bir adb sunucusu değil.</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>Grafiğin gösterdiği</translation>
    </message>
    <message>
        <source>What the explorer has to say during a run is written here.</source>
        <translation>Keşfin koşum sırasındaki mesajları buraya yazılır.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Koşul</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Yer</translation>
    </message>
    <message>
        <source>Where every step is kept. It is never overwritten.</source>
        <translation>Her adımın saklandığı yer. Üzerine asla yazılmaz.</translation>
    </message>
    <message>
        <source>Where the next run is saved. An existing file is never overwritten.</source>
        <translation>Sonraki koşumun kaydedileceği yer. Var olan dosyanın üzerine asla yazılmaz.</translation>
    </message>
    <message>
        <source>Where the profile of %1 contradicts an earlier session's, the earlier one is kept.</source>
        <translation>%1 oturumunun profili önceki bir oturumunkiyle çeliştiğinde önceki korunur.</translation>
    </message>
    <message>
        <source>Which screen is explored next</source>
        <translation>Sırada hangi ekranın keşfedileceği</translation>
    </message>
    <message>
        <source>While the resident driver runs, anyone on the phone's network can watch and control the phone through ports 6790 and 7810, with no authentication.</source>
        <translation>Kalıcı sürücü çalışırken telefonun ağındaki herkes, 6790 ve 7810 numaralı portlardan kimlik doğrulaması olmadan telefonu izleyebilir ve yönetebilir.</translation>
    </message>
    <message>
        <source>Widget</source>
        <translation>Bileşen</translation>
    </message>
    <message>
        <source>Widget tree</source>
        <translation>Bileşen ağacı</translation>
    </message>
    <message>
        <source>Widgets</source>
        <translation>Bileşenler</translation>
    </message>
    <message>
        <source>With --package: keep (the default), or clear to erase the app's data.</source>
        <translation>--package ile: keep (varsayılan) ya da uygulamanın verilerini silmek için clear.</translation>
    </message>
    <message>
        <source>With --package: login steps, rules and pinned values.</source>
        <translation>--package ile: giriş adımları, kurallar ve sabitlenmiş değerler.</translation>
    </message>
    <message>
        <source>Without the mutants of variables that nothing reads, both kill %1 of %2 (%3%).</source>
        <translation>Hiçbir şeyin okumadığı değişkenlerin mutantları sayılmazsa ikisi %2 mutantın %1 tanesini öldürür (%%3).</translation>
    </message>
    <message>
        <source>Write "secret": "NAME" instead, and set the environment variable NAME.</source>
        <translation>Bunun yerine "secret": "NAME" yazın ve NAME ortam değişkenini ayarlayın.</translation>
    </message>
    <message>
        <source>Write a PlantUML activity diagram</source>
        <translation>PlantUML etkinlik diyagramı yaz</translation>
    </message>
    <message>
        <source>Write a quotation mark inside a quoted cell twice.</source>
        <translation>Tırnaklı hücrenin içindeki tırnağı iki kez yazın.</translation>
    </message>
    <message>
        <source>Write a quote inside it as two.</source>
        <translation>İçindeki tırnağı iki kez yazın.</translation>
    </message>
    <message>
        <source>Write a suite for the goal</source>
        <translation>Hedef için bir test takımı yaz</translation>
    </message>
    <message>
        <source>Write each as 'Name: value, value'.</source>
        <translation>Her birini 'Ad: değer, değer' biçiminde yazın.</translation>
    </message>
    <message>
        <source>Write generated:SEED, then any of: %1</source>
        <translation>generated:SEED yazın, ardından şunlardan istediklerinizi: %1</translation>
    </message>
    <message>
        <source>Write it as '{ Name, Name } @ 2'.</source>
        <translation>'{ Ad, Ad } @ 2' biçiminde yazın.</translation>
    </message>
    <message>
        <source>Write the login and rules to a file, for --profile</source>
        <translation>Girişi ve kuralları --profile için bir dosyaya yaz</translation>
    </message>
    <message>
        <source>Write the results as JUnit XML</source>
        <translation>Sonuçları JUnit XML olarak yaz</translation>
    </message>
    <message>
        <source>Write the suite as scripts or JSON</source>
        <translation>Test takımını betik ya da JSON olarak yaz</translation>
    </message>
    <message>
        <source>Writes a session's model, report or coverage to a file.</source>
        <translation>Bir oturumun modelini, raporunu ya da kapsamını dosyaya yazar.</translation>
    </message>
    <message>
        <source>Writes a test suite from a session's model.</source>
        <translation>Bir oturumun modelinden test takımı yazar.</translation>
    </message>
    <message>
        <source>Writes how the device answers, with no app content, for a bug report.</source>
        <translation>Hata bildirimi için cihazın yanıtlarını, uygulama içeriği olmadan yazar.</translation>
    </message>
    <message>
        <source>Writes study.txt, study.csv and the charts there.</source>
        <translation>study.txt, study.csv ve grafikleri oraya yazar.</translation>
    </message>
    <message>
        <source>Writes the results as JUnit XML.</source>
        <translation>Sonuçları JUnit XML olarak yazar.</translation>
    </message>
    <message>
        <source>Wrongly</source>
        <translation>Yanlış</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 yazıldı.</translation>
    </message>
    <message>
        <source>Yes, test it</source>
        <translation>Evet, test et</translation>
    </message>
    <message>
        <source>You are asked once whether this app's data and account are disposable. If not, it only browses.</source>
        <translation>Bu uygulamanın verilerinin ve hesabının gözden çıkarılabilir olup olmadığı bir kez sorulur. Değilse yalnızca gezinir.</translation>
    </message>
    <message>
        <source>Your answer is kept for this app on this phone. Mode, on the start page, overrules it.</source>
        <translation>Yanıtınız bu telefondaki bu uygulama için saklanır. Başlangıç sayfasındaki Mod, yanıtınızdan önce gelir.</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Yakınlaştır</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Uzaklaştır</translation>
    </message>
    <message>
        <source>a crash (%1)</source>
        <translation>çökme (%1)</translation>
    </message>
    <message>
        <source>a hang (%1)</source>
        <translation>donma (%1)</translation>
    </message>
    <message>
        <source>a name in [brackets]</source>
        <translation>[köşeli parantez] içinde bir ad</translation>
    </message>
    <message>
        <source>a number from 0 to 1</source>
        <translation>0 ile 1 arasında bir sayı</translation>
    </message>
    <message>
        <source>a number, or text in "quotes"</source>
        <translation>bir sayı ya da "tırnak" içinde metin</translation>
    </message>
    <message>
        <source>a second dump begins here; keep one in each file.</source>
        <translation>burada ikinci bir döküm başlıyor; her dosyada tek döküm tutun.</translation>
    </message>
    <message>
        <source>a swipe may dismiss the row</source>
        <translation>yana kaydırmak satırı kaldırabilir</translation>
    </message>
    <message>
        <source>a test cannot bring it about</source>
        <translation>bir test bunu gerçekleştiremez</translation>
    </message>
    <message>
        <source>a test cannot repeat the steps that led to it</source>
        <translation>bir test ona yol açan adımları yineleyemez</translation>
    </message>
    <message>
        <source>a text near it says "%1"</source>
        <translation>yakınındaki bir metinde "%1" yazıyor</translation>
    </message>
    <message>
        <source>a time such as 90s, 30m or 2h</source>
        <translation>90s, 30m ya da 2h gibi bir süre</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 ile %2 arasında bir tam sayı</translation>
    </message>
    <message>
        <source>about %1 h left</source>
        <translation>yaklaşık %1 sa kaldı</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>yaklaşık %1 dk kaldı</translation>
    </message>
    <message>
        <source>activity %1</source>
        <translation>Activity %1</translation>
    </message>
    <message>
        <source>adaptive (the default), or the published baselines: thesis, random.</source>
        <translation>adaptive (varsayılan) ya da yayımlanmış referanslar: thesis, random.</translation>
    </message>
    <message numerus="yes">
        <source>adaptive ends with fewer transitions than thesis in %1 of %n pair(s) of runs.
</source>
        <translation><numerusform>adaptive, %n koşum çiftinin %1 tanesinde thesis'ten daha az geçişle bitiyor.
</numerusform></translation>
    </message>
    <message>
        <source>adaptive reaches the number of transitions that thesis ends with in %1 of thesis's device time
(%2 of the time at which thesis found its last).
</source>
        <translation>adaptive, thesis'in sonunda vardığı geçiş sayısına onun cihaz süresinin %1 kadarında ulaşıyor
(thesis'in son geçişini bulduğu sürenin %2 kadarı).
</translation>
    </message>
    <message>
        <source>adb could not start a server at %1: %2</source>
        <translation>adb, %1 adresinde sunucu başlatamadı: %2</translation>
    </message>
    <message>
        <source>added</source>
        <translation>eklendi</translation>
    </message>
    <message>
        <source>against</source>
        <translation>çelişiyor</translation>
    </message>
    <message>
        <source>all</source>
        <translation>tümü</translation>
    </message>
    <message>
        <source>always</source>
        <translation>her zaman</translation>
    </message>
    <message>
        <source>an unknown screen, “%1” in %2</source>
        <translation>bilinmeyen bir ekran, %2 içinde “%1”</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation><numerusform>ve %n tane daha</numerusform></translation>
    </message>
    <message>
        <source>another app</source>
        <translation>başka bir uygulama</translation>
    </message>
    <message>
        <source>another app (%1)</source>
        <translation>başka bir uygulama (%1)</translation>
    </message>
    <message>
        <source>at launch</source>
        <translation>Açılışta</translation>
    </message>
    <message>
        <source>auto, stock or resident.</source>
        <translation>auto, stock ya da resident.</translation>
    </message>
    <message>
        <source>auto, stock or resident. Simulated runs take auto for stock.</source>
        <translation>auto, stock ya da resident. Simüle koşumlarda auto, stock demektir.</translation>
    </message>
    <message>
        <source>auto, stock or resident. The resident driver listens on the phone's network with no authentication, so auto uses it only on emulators.</source>
        <translation>auto, stock ya da resident. Kalıcı sürücü telefonun ağını kimlik doğrulamasız dinler, bu yüzden auto onu yalnızca emülatörlerde kullanır.</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>engellendi</translation>
    </message>
    <message>
        <source>browse only navigates; test also fills and submits forms. Default: browse on a physical phone, otherwise test.</source>
        <translation>browse yalnızca gezinir; test formları da doldurup gönderir. Varsayılan: gerçek telefonda browse, diğerlerinde test.</translation>
    </message>
    <message>
        <source>browse skips the tests that fill or submit forms. Default: browse on a physical phone, otherwise test.</source>
        <translation>browse, form dolduran ya da gönderen testleri atlar. Varsayılan: gerçek telefonda browse, diğerlerinde test.</translation>
    </message>
    <message>
        <source>browsing only</source>
        <translation>yalnızca gezinme</translation>
    </message>
    <message>
        <source>by itself</source>
        <translation>kendiliğinden</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>değişti</translation>
    </message>
    <message>
        <source>checked</source>
        <translation>işaretli</translation>
    </message>
    <message>
        <source>clickable</source>
        <translation>tıklanabilir</translation>
    </message>
    <message>
        <source>complete</source>
        <translation>tamamlandı</translation>
    </message>
    <message>
        <source>computed with</source>
        <translation>hesapta kullanılıyor</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>doğrulandı</translation>
    </message>
    <message>
        <source>confirmed at strength %1</source>
        <translation>%1. derecede doğrulandı</translation>
    </message>
    <message>
        <source>delete %1</source>
        <translation>(%1 silme)</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>devre dışı</translation>
    </message>
    <message>
        <source>droidatlas %1</source>
        <translation>droidatlas %1</translation>
    </message>
    <message>
        <source>droidatlas finds an app's screens, fills in their forms and learns what leads where. With no phone at hand, press Start to watch it explore a demo.</source>
        <translation>droidatlas bir uygulamanın ekranlarını bulur, formlarını doldurur ve neyin nereye götürdüğünü öğrenir. Elinizde telefon yoksa bir demoyu keşfetmesini izlemek için Başlat'a basın.</translation>
    </message>
    <message>
        <source>droidatlas replay runs the JSON; the others run in their own tools.</source>
        <translation>JSON'u droidatlas replay çalıştırır; diğerleri kendi araçlarında çalışır.</translation>
    </message>
    <message>
        <source>each was seen only once; probing runs them again</source>
        <translation>her biri yalnızca bir kez görüldü; yoklama onları yeniden koşar</translation>
    </message>
    <message>
        <source>edit %1</source>
        <translation>(%1 düzenleme)</translation>
    </message>
    <message>
        <source>error</source>
        <translation>hata</translation>
    </message>
    <message>
        <source>exclusive, as in the thesis, or first (if/else-if).</source>
        <translation>Tezdeki gibi exclusive ya da first (if/else-if).</translation>
    </message>
    <message>
        <source>exit code %1</source>
        <translation>çıkış kodu %1</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>kaldı</translation>
    </message>
    <message>
        <source>for</source>
        <translation>destekliyor</translation>
    </message>
    <message>
        <source>gain (the default), dfs or bfs.</source>
        <translation>gain (varsayılan), dfs ya da bfs.</translation>
    </message>
    <message>
        <source>given %1, expect %2</source>
        <translation>girdi %1, beklenen %2</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>kaldırıldı</translation>
    </message>
    <message>
        <source>has gained %1</source>
        <translation>eklenen: %1</translation>
    </message>
    <message>
        <source>has lost %1</source>
        <translation>kaldırılan: %1</translation>
    </message>
    <message>
        <source>held back</source>
        <translation>dokunulmadı</translation>
    </message>
    <message>
        <source>id %1</source>
        <translation>kimlik %1</translation>
    </message>
    <message>
        <source>import %1</source>
        <translation>(%1 içe aktarma)</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>tamamlanmadı</translation>
    </message>
    <message>
        <source>inconclusive</source>
        <translation>belirsiz</translation>
    </message>
    <message>
        <source>infeasible: no input that was tried takes it</source>
        <translation>yürütülemez: denenen hiçbir girdi bu yoldan geçmiyor</translation>
    </message>
    <message>
        <source>is now called “%1”</source>
        <translation>yeni adı “%1”</translation>
    </message>
    <message>
        <source>it belongs to the profile's login</source>
        <translation>profilin giriş adımlarına ait</translation>
    </message>
    <message>
        <source>it calls</source>
        <translation>arama başlatıyor</translation>
    </message>
    <message>
        <source>it came by itself</source>
        <translation>kendiliğinden oldu</translation>
    </message>
    <message>
        <source>it changes a setting</source>
        <translation>bir ayarı değiştiriyor</translation>
    </message>
    <message>
        <source>it changes security</source>
        <translation>güvenlik ayarlarını değiştiriyor</translation>
    </message>
    <message>
        <source>it changes the language</source>
        <translation>dili değiştiriyor</translation>
    </message>
    <message>
        <source>it confirms something</source>
        <translation>bir şeyi onaylıyor</translation>
    </message>
    <message>
        <source>it crashes; see the crashes goal</source>
        <translation>çöküyor; crashes hedefine bakın</translation>
    </message>
    <message>
        <source>it deletes</source>
        <translation>silme yapıyor</translation>
    </message>
    <message>
        <source>it depends on something that the model does not explain, and no short run shows it</source>
        <translation>modelin açıklamadığı bir şeye bağlı ve onu gösteren kısa bir koşum yok</translation>
    </message>
    <message>
        <source>it did not arrive whole</source>
        <translation>eksiksiz ulaşmadı</translation>
    </message>
    <message>
        <source>it fills in a form</source>
        <translation>form dolduruyor</translation>
    </message>
    <message>
        <source>it hides what is typed</source>
        <translation>yazılanı gizliyor</translation>
    </message>
    <message>
        <source>it is a keypad</source>
        <translation>bir tuş takımı</translation>
    </message>
    <message>
        <source>it is infeasible, as far as the session shows</source>
        <translation>oturumun gösterdiği kadarıyla yürütülemez</translation>
    </message>
    <message>
        <source>it is larger than it claims</source>
        <translation>bildirdiğinden daha büyük</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>%1 MB sınırını aşıyor</translation>
    </message>
    <message>
        <source>it may change data</source>
        <translation>verileri değiştirebilir</translation>
    </message>
    <message>
        <source>it may raise a known crash; see the crashes goal</source>
        <translation>bilinen bir çökmeye yol açabilir; crashes hedefine bakın</translation>
    </message>
    <message>
        <source>it may submit a form</source>
        <translation>form gönderebilir</translation>
    </message>
    <message>
        <source>it pays</source>
        <translation>ödeme yapıyor</translation>
    </message>
    <message>
        <source>it picks your photos, files or contacts</source>
        <translation>fotoğraflarınızı, dosyalarınızı ya da kişilerinizi seçiyor</translation>
    </message>
    <message>
        <source>it requests a code</source>
        <translation>doğrulama kodu istiyor</translation>
    </message>
    <message>
        <source>it sends</source>
        <translation>gönderim yapıyor</translation>
    </message>
    <message>
        <source>it shows "%1"</source>
        <translation>"%1" gösteriyor</translation>
    </message>
    <message>
        <source>it signs in with your own account</source>
        <translation>kendi hesabınızla giriş yapıyor</translation>
    </message>
    <message>
        <source>it signs out</source>
        <translation>çıkış yapıyor</translation>
    </message>
    <message>
        <source>it submits a card</source>
        <translation>kart bilgisi gönderiyor</translation>
    </message>
    <message>
        <source>it submits a form</source>
        <translation>form gönderiyor</translation>
    </message>
    <message>
        <source>it takes a password, PIN, code or card of your own</source>
        <translation>size ait bir parola, PIN, kod ya da kart istiyor</translation>
    </message>
    <message>
        <source>it tries a code, which can lock an account</source>
        <translation>kod deniyor, bu da hesabı kilitleyebilir</translation>
    </message>
    <message>
        <source>it tries to sign in, which can lock an account</source>
        <translation>giriş yapmayı deniyor, bu da hesabı kilitleyebilir</translation>
    </message>
    <message>
        <source>it was opened from %1</source>
        <translation>%1 ekranından açılmış</translation>
    </message>
    <message>
        <source>its description says "%1"</source>
        <translation>açıklamasında "%1" yazıyor</translation>
    </message>
    <message>
        <source>its id is "%1"</source>
        <translation>kimliği "%1"</translation>
    </message>
    <message>
        <source>its input type says so</source>
        <translation>girdi türü bunu gösteriyor</translation>
    </message>
    <message>
        <source>its label says "%1"</source>
        <translation>etiketinde "%1" yazıyor</translation>
    </message>
    <message>
        <source>keep, or clear for scripts that erase the app's data before each test. Default: as the session did.</source>
        <translation>keep ya da her testten önce uygulamanın verilerini silen betikler için clear. Varsayılan: oturumdaki gibi.</translation>
    </message>
    <message>
        <source>keep, or clear to erase the app's data at each launch. Default: clear for demos, otherwise keep.</source>
        <translation>keep ya da her başlatmada uygulamanın verilerini silmek için clear. Varsayılan: demolarda clear, diğerlerinde keep.</translation>
    </message>
    <message>
        <source>keep, or clear to erase the app's data before each test. Default: clear for demos, otherwise keep.</source>
        <translation>keep ya da her testten önce uygulamanın verilerini silmek için clear. Varsayılan: demolarda clear, diğerlerinde keep.</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>saklanıyor</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>anahtar %1</translation>
    </message>
    <message>
        <source>label "%1"</source>
        <translation>etiket "%1"</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>dışarıda</translation>
    </message>
    <message>
        <source>likely</source>
        <translation>olası</translation>
    </message>
    <message>
        <source>maestro, appium, uiautomator, or json, which droidatlas replay runs.</source>
        <translation>maestro, appium, uiautomator ya da droidatlas replay ile çalışan json.</translation>
    </message>
    <message>
        <source>marks: %1</source>
        <translation>işaretler: %1</translation>
    </message>
    <message>
        <source>matches() needs a regular expression in single quotes.</source>
        <translation>matches() tek tırnak içinde bir düzenli ifade gerektirir.</translation>
    </message>
    <message>
        <source>no</source>
        <translation>hayır</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>değişiklik yok</translation>
    </message>
    <message>
        <source>no crash</source>
        <translation>çökme yok</translation>
    </message>
    <message>
        <source>no path that can be counted on leads to it</source>
        <translation>ona giden güvenilir bir yol yok</translation>
    </message>
    <message>
        <source>no row that sets it can be repeated</source>
        <translation>onu ayarlayan hiçbir satır yinelenemiyor</translation>
    </message>
    <message>
        <source>none of its rows can be repeated</source>
        <translation>satırlarının hiçbiri yinelenemiyor</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>ulaşılmadı</translation>
    </message>
    <message>
        <source>not reached before</source>
        <translation>önceden görülmemişti</translation>
    </message>
    <message>
        <source>not reached this time</source>
        <translation>bu kez görülmedi</translation>
    </message>
    <message>
        <source>not showing “%1”</source>
        <translation>“%1” görünmüyor</translation>
    </message>
    <message>
        <source>nothing says what it does</source>
        <translation>ne yaptığını gösteren bir şey yok</translation>
    </message>
    <message>
        <source>nothing says what it is for</source>
        <translation>ne için olduğunu gösteren bir şey yok</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>%1 ekranında</translation>
    </message>
    <message>
        <source>once only</source>
        <translation>yalnızca bir kez</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>şunlardan biri (%1)</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>aksi hâlde</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>geçti</translation>
    </message>
    <message>
        <source>password</source>
        <translation>parola</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>duraklatıldı</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>sabit</translation>
    </message>
    <message>
        <source>planned</source>
        <translation>planlandı</translation>
    </message>
    <message>
        <source>png, svg or pdf.</source>
        <translation>png, svg ya da pdf.</translation>
    </message>
    <message>
        <source>random tapping</source>
        <translation>rastgele dokunma</translation>
    </message>
    <message>
        <source>reached</source>
        <translation>ulaşıldı</translation>
    </message>
    <message>
        <source>restore the dictionary</source>
        <translation>(yerleşik sözlüğe dönme)</translation>
    </message>
    <message>
        <source>risky</source>
        <translation>riskli</translation>
    </message>
    <message>
        <source>running…</source>
        <translation>koşuluyor…</translation>
    </message>
    <message>
        <source>saved to %1</source>
        <translation>kayıt yeri: %1</translation>
    </message>
    <message>
        <source>saying “%1”</source>
        <translation>“%1” mesajıyla</translation>
    </message>
    <message>
        <source>screen "%1"</source>
        <translation>ekran "%1"</translation>
    </message>
    <message>
        <source>scrollable</source>
        <translation>kaydırılabilir</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>seçili</translation>
    </message>
    <message>
        <source>set</source>
        <translation>atanıyor</translation>
    </message>
    <message>
        <source>showing what the row said</source>
        <translation>satırda yazanı gösteriyor</translation>
    </message>
    <message>
        <source>showing “%1”</source>
        <translation>“%1” gösteriliyor</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>gösteriliyor</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>atlandı</translation>
    </message>
    <message>
        <source>sometimes</source>
        <translation>bazen</translation>
    </message>
    <message>
        <source>sometimes, when %1</source>
        <translation>bazen, şu durumda: %1</translation>
    </message>
    <message>
        <source>start</source>
        <translation>başlangıç</translation>
    </message>
    <message>
        <source>stays</source>
        <translation>aynı ekranda kalır</translation>
    </message>
    <message>
        <source>strength %1</source>
        <translation>derece %1</translation>
    </message>
    <message>
        <source>tested</source>
        <translation>sınanıyor</translation>
    </message>
    <message>
        <source>the %1 least covered of %2</source>
        <translation>%2 ekrandan en az kapsanan %1 tanesi</translation>
    </message>
    <message>
        <source>the XML is damaged (%1).</source>
        <translation>XML bozuk (%1).</translation>
    </message>
    <message>
        <source>the action worked once, and erasing the app's data did not bring that back</source>
        <translation>eylem bir kez çalıştı ve uygulamanın verilerini silmek bunu geri getirmedi</translation>
    </message>
    <message>
        <source>the addition</source>
        <translation>(ekleme)</translation>
    </message>
    <message>
        <source>the app crashed; see the crashes goal</source>
        <translation>uygulama çöktü; crashes hedefine bakın</translation>
    </message>
    <message>
        <source>the app only sometimes ignores the action</source>
        <translation>uygulama eylemi yalnızca bazen yok sayıyor</translation>
    </message>
    <message>
        <source>the bounds are not of the form [left,top][right,bottom].</source>
        <translation>bounds değeri [left,top][right,bottom] biçiminde değil.</translation>
    </message>
    <message>
        <source>the control disabled</source>
        <translation>bileşen devre dışı</translation>
    </message>
    <message>
        <source>the control missing or held back</source>
        <translation>bileşen yok ya da ona dokunulmuyor</translation>
    </message>
    <message>
        <source>the dump is truncated.</source>
        <translation>döküm yarım kalmış.</translation>
    </message>
    <message>
        <source>the manifest of %1</source>
        <translation>%1 manifesti</translation>
    </message>
    <message>
        <source>the permissions of %1</source>
        <translation>%1 uygulamasının izinleri</translation>
    </message>
    <message>
        <source>the profile denies %1</source>
        <translation>profil şunu yasaklıyor: %1</translation>
    </message>
    <message>
        <source>the profile says so</source>
        <translation>profil böyle belirtiyor</translation>
    </message>
    <message>
        <source>the resident driver, which may still be running</source>
        <translation>hâlâ çalışıyor olabilecek kalıcı sürücü</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>aynı</translation>
    </message>
    <message>
        <source>the same steps have also ended otherwise</source>
        <translation>aynı adımlar başka türlü de sonuçlandı</translation>
    </message>
    <message>
        <source>the screen's title says "%1"</source>
        <translation>ekranın başlığında "%1" yazıyor</translation>
    </message>
    <message>
        <source>the secret %1</source>
        <translation>%1 gizli değeri</translation>
    </message>
    <message>
        <source>the suggestions</source>
        <translation>(öneriler)</translation>
    </message>
    <message>
        <source>there are more than %1 widgets.</source>
        <translation>bileşen sayısı %1 sınırını aşıyor.</translation>
    </message>
    <message>
        <source>transitions, recorded, crashes, dataflow, activity:NAME, widget:CLASS or label:NAME.</source>
        <translation>transitions, recorded, crashes, dataflow, activity:NAME, widget:CLASS ya da label:NAME.</translation>
    </message>
    <message>
        <source>under a minute left</source>
        <translation>bir dakikadan az kaldı</translation>
    </message>
    <message>
        <source>unexplained</source>
        <translation>açıklanamadı</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>okunamıyor</translation>
    </message>
    <message>
        <source>waiting for the device</source>
        <translation>cihaz bekleniyor</translation>
    </message>
    <message>
        <source>widgets nest more than %1 deep.</source>
        <translation>bileşenler %1 düzeyden fazla iç içe.</translation>
    </message>
    <message>
        <source>with %1 as “%2”</source>
        <translation>%1 değeri “%2”</translation>
    </message>
    <message numerus="yes">
        <source>with %n fewer row(s)</source>
        <translation><numerusform>%n satır eksik</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>with %n more row(s)</source>
        <translation><numerusform>%n satır fazla</numerusform></translation>
    </message>
    <message>
        <source>with as many rows as before</source>
        <translation>satır sayısı öncekiyle aynı</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>evet</translation>
    </message>
    <message>
        <source>“%1: %2”</source>
        <translation>“%1: %2”</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>“%1” becomes one screen with the one that you choose. No step is lost.</source>
        <translation>“%1”, seçtiğiniz ekranla tek ekran olur. Hiçbir adım kaybolmaz.</translation>
    </message>
    <message>
        <source>“%1” has had more than one look. The one that you choose becomes a screen of its own.</source>
        <translation>“%1” ekranının birden çok görünümü oldu. Seçtiğiniz görünüm ayrı bir ekran olur.</translation>
    </message>
    <message>
        <source>“%1” is not a fault.</source>
        <translation>“%1” bir arıza türü değil.</translation>
    </message>
    <message>
        <source>“%1” is not a goal.</source>
        <translation>“%1” bir hedef değil.</translation>
    </message>
    <message>
        <source>“%1” is not a quirk.</source>
        <translation>“%1” bir cihaz farklılığı değil.</translation>
    </message>
    <message>
        <source>“%1” is not a setting of a generated app.</source>
        <translation>“%1”, üretilen uygulamanın bir ayarı değil.</translation>
    </message>
    <message>
        <source>“%1” is not a stereotype.</source>
        <translation>“%1” bir stereotip değil.</translation>
    </message>
    <message>
        <source>“%1” is not expected.</source>
        <translation>“%1” beklenmiyordu.</translation>
    </message>
</context>
</TS>
