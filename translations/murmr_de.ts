<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Text</name>
    <message>
        <source>The project file</source>
        <translation>Die Projektdatei</translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>„%1“ ist keiner der Werte %2.</translation>
    </message>
    <message>
        <source>The file has no rows.</source>
        <translation>Die Datei hat keine Zeilen.</translation>
    </message>
    <message>
        <source>Copy or export it again.</source>
        <translation>Kopieren oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>How long each person spoke. It counts towards every listener alike.</source>
        <translation>Wie lange jede Person sprach. Dies zählt für alle Zuhörenden gleich.</translation>
    </message>
    <message>
        <source>How long two people attended to the same thing at the same time.</source>
        <translation>Wie lange zwei Personen gleichzeitig auf dasselbe achteten.</translation>
    </message>
    <message>
        <source>How long two people&apos;s heads were within %1 m.</source>
        <translation>Wie lange die Köpfe zweier Personen höchstens %1 m voneinander entfernt waren.</translation>
    </message>
    <message>
        <source>The measured channels taken together.</source>
        <translation>Die gemessenen Kanäle zusammengenommen.</translation>
    </message>
    <message>
        <source>How long one person spoke while the other looked at them or faced them.</source>
        <translation>Wie lange eine Person sprach, während die andere sie ansah oder ihr zugewandt war.</translation>
    </message>
</context>
<context>
    <name>murmr::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>murmr::ClusterCountCard</name>
    <message>
        <source>Number of patterns</source>
        <translation>Anzahl der Muster</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Find them</source>
        <translation>Finden</translation>
    </message>
    <message>
        <source>These patterns are relative to each pair, so they cannot compare groups. A network&apos;s training draws islands on the map, even from noise.</source>
        <translation>Diese Muster gelten relativ zu jedem Paar und können daher keine Gruppen vergleichen. Das Training eines Netzes zeichnet Inseln in die Karte, selbst aus Rauschen.</translation>
    </message>
    <message>
        <source>The study shows distinct ways of working.</source>
        <translation>Die Studie zeigt unterscheidbare Arbeitsweisen.</translation>
    </message>
    <message>
        <source>Two halves of its sessions give patterns that agree at %L1, where 1 is the same and 0 is chance.</source>
        <translation>Zwei Hälften ihrer Sitzungen ergeben Muster, die zu %L1 übereinstimmen; 1 heißt gleich, 0 Zufall.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>The paper&apos;s</source>
        <translation>Die des Artikels</translation>
    </message>
    <message>
        <source>The paper&apos;s, fast</source>
        <translation>Die des Artikels, schnell</translation>
    </message>
    <message>
        <source>The default is a hidden Markov model. The paper&apos;s is a neural network, which in its fast mode trains on a sample.</source>
        <translation>Der Standard ist ein Hidden-Markov-Modell. Die Methode des Artikels ist ein neuronales Netz, das im schnellen Modus mit einer Stichprobe trainiert.</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Choose how patterns are found</source>
        <translation>Wählen, wie Muster gefunden werden</translation>
    </message>
</context>
<context>
    <name>murmr::CodeButtons</name>
    <message>
        <source>Codes</source>
        <translation>Codes</translation>
    </message>
</context>
<context>
    <name>murmr::CodingModel</name>
    <message>
        <source>Wrote %1. Its clips show faces and voices, so send it as you would the recordings.</source>
        <translation>%1 wurde geschrieben. Die Clips enthalten Gesichter und Stimmen; versenden Sie das Paket daher so sorgsam wie die Aufnahmen.</translation>
    </message>
</context>
<context>
    <name>murmr::CodingPage</name>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Press Enter to comment on this window</source>
        <translation>Eingabetaste drücken, um dieses Fenster zu kommentieren</translation>
    </message>
    <message>
        <source>Take a break</source>
        <translation>Pause machen</translation>
    </message>
    <message>
        <source>What are these two doing?</source>
        <translation>Was tun die beiden?</translation>
    </message>
    <message>
        <source>A code&apos;s key labels and moves on  ·  Space pause  ·  ← → window  ·  Shift ← → skip  ·  [ ] speed  ·  H hear the other  ·  M mute  ·  Ctrl+Z undo  ·  Esc break</source>
        <translation>Code-Taste: labeln und weiter  ·  Leertaste Pause  ·  ← → Fenster  ·  Umschalt ← → springen  ·  [ ] Tempo  ·  H andere Person hören  ·  M stumm  ·  Strg+Z rückgängig  ·  Esc unterbrechen</translation>
    </message>
    <message>
        <source>The label was not saved. %1</source>
        <translation>Das Label wurde nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>Window %1 of %2</source>
        <translation>Fenster %1 von %2</translation>
    </message>
    <message>
        <source>%1 labelled</source>
        <translation>%1 gelabelt</translation>
    </message>
</context>
<context>
    <name>murmr::CodingWindow</name>
    <message>
        <source>Coding</source>
        <translation>Kodieren</translation>
    </message>
    <message>
        <source>&amp;Quit MURMR</source>
        <translation>MURMR &amp;beenden</translation>
    </message>
    <message>
        <source>&amp;Leave coding</source>
        <translation>Kodieren &amp;verlassen</translation>
    </message>
    <message>
        <source>Leaving leads to the rest of MURMR, which shows what the model predicted and what others labelled. A coder should quit instead.</source>
        <translation>Beim Verlassen gelangen Sie zum übrigen MURMR, das die Vorhersagen des Modells und die Labels der anderen zeigt. Wer kodiert, sollte das Programm stattdessen beenden.</translation>
    </message>
    <message>
        <source>All done. Thank you!</source>
        <translation>Alles erledigt. Vielen Dank!</translation>
    </message>
    <message>
        <source>Your labels are saved</source>
        <translation>Ihre Labels sind gespeichert</translation>
    </message>
    <message>
        <source>You have labelled %1 of %2 windows, and can go on at any time.</source>
        <translation>Sie haben %1 von %2 Fenstern gelabelt und können jederzeit weitermachen.</translation>
    </message>
    <message>
        <source>Look through my labels</source>
        <translation>Meine Labels durchsehen</translation>
    </message>
    <message>
        <source>Go on coding</source>
        <translation>Weiter kodieren</translation>
    </message>
    <message>
        <source>Your labels are in the pack. Send it back: %1</source>
        <translation>Ihre Labels sind im Paket. Senden Sie es zurück: %1</translation>
    </message>
</context>
<context>
    <name>murmr::CoverageChart</name>
    <message>
        <source>Coverage of each stream</source>
        <translation>Abdeckung je Datenstrom</translation>
    </message>
    <message>
        <source>head only</source>
        <translation>nur Kopf</translation>
    </message>
    <message>
        <source>gaze</source>
        <translation>Blick</translation>
    </message>
    <message>
        <source>pose</source>
        <translation>Pose</translation>
    </message>
    <message>
        <source>video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>No stream has data.</source>
        <translation>Kein Datenstrom enthält Daten.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>speech</source>
        <translation>Sprechen</translation>
    </message>
</context>
<context>
    <name>murmr::DockArea</name>
    <message>
        <source>Drag to move this view; double-click to float it.</source>
        <translation>Ziehen verschiebt diese Ansicht, ein Doppelklick löst sie ab.</translation>
    </message>
    <message>
        <source>Reset the Layout</source>
        <translation>Anordnung zurücksetzen</translation>
    </message>
</context>
<context>
    <name>murmr::Document</name>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>Name a pattern</source>
        <translation>Muster benennen</translation>
    </message>
    <message>
        <source>The change was not saved. %1</source>
        <translation>Die Änderung wurde nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>Locate media</source>
        <translation>Medien suchen</translation>
    </message>
    <message>
        <source>Media files found: %1. Still missing: %2.</source>
        <translation>Gefundene Mediendateien: %1. Noch fehlend: %2.</translation>
    </message>
</context>
<context>
    <name>murmr::ExamplePlayer</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Open in Explore</source>
        <translation>In Erkunden öffnen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>murmr::FloorPlanCard</name>
    <message>
        <source>Floor plan</source>
        <translation>Grundriss</translation>
    </message>
</context>
<context>
    <name>murmr::FloorPlanView</name>
    <message>
        <source>The room from above</source>
        <translation>Der Raum von oben</translation>
    </message>
    <message>
        <source>This session has no positions. Add a pose table for each person to see the room from above.</source>
        <translation>Diese Sitzung hat keine Positionen. Fügen Sie für jede Person eine Posentabelle hinzu, um den Raum von oben zu sehen.</translation>
    </message>
    <message>
        <source>%1: distance unknown</source>
        <translation>%1: Abstand unbekannt</translation>
    </message>
    <message>
        <source>%1: %2, near</source>
        <translation>%1: %2, nah</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not tracked: %1</source>
        <translation>Nicht erfasst: %1</translation>
    </message>
    <message>
        <source>Off the plan: %1</source>
        <translation>Außerhalb des Plans: %1</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>near: within %1</source>
        <translation>nah: bis %1</translation>
    </message>
</context>
<context>
    <name>murmr::IgnoredObjectsDialog</name>
    <message>
        <source>Objects to ignore</source>
        <translation>Zu ignorierende Objekte</translation>
    </message>
    <message>
        <source>Words to ignore</source>
        <translation>Zu ignorierende Wörter</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Looking at an object whose name has one of these words counts as looking at nothing:</source>
        <translation>Ein Blick auf ein Objekt, dessen Name eines dieser Wörter enthält, zählt als Blick ins Leere:</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
</context>
<context>
    <name>murmr::ImportFlow</name>
    <message>
        <source>Drop the folder that holds the recordings, or one project file.</source>
        <translation>Legen Sie den Ordner mit den Aufnahmen oder eine einzelne Projektdatei ab.</translation>
    </message>
    <message>
        <source>Import recordings</source>
        <translation>Aufnahmen importieren</translation>
    </message>
    <message>
        <source>Do these recordings belong to “%1”?</source>
        <translation>Gehören diese Aufnahmen zu „%1“?</translation>
    </message>
    <message>
        <source>Add to this project</source>
        <translation>Zu diesem Projekt hinzufügen</translation>
    </message>
    <message>
        <source>Use their own project</source>
        <translation>Eigenes Projekt verwenden</translation>
    </message>
    <message>
        <source>Nothing was imported. %1</source>
        <translation>Es wurde nichts importiert. %1</translation>
    </message>
    <message>
        <source>Import without this file</source>
        <translation>Ohne diese Datei importieren</translation>
    </message>
    <message>
        <source>Files have changed since these sessions were imported: %1.</source>
        <translation>Seit dem Import dieser Sitzungen haben sich Dateien geändert: %1.</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Later imports use the saved profile, and murmr-cli takes it with --profile: %1</source>
        <translation>Spätere Importe verwenden das gespeicherte Profil; murmr-cli übernimmt es mit --profile: %1</translation>
    </message>
    <message>
        <source>Coder pack</source>
        <translation>Kodierpaket</translation>
    </message>
    <message>
        <source>This project wrote the pack for %1.</source>
        <translation>Dieses Projekt hat das Paket für %1 erstellt.</translation>
    </message>
    <message>
        <source>Merge its labels</source>
        <translation>Labels zusammenführen</translation>
    </message>
    <message>
        <source>Code in it</source>
        <translation>Darin kodieren</translation>
    </message>
</context>
<context>
    <name>murmr::LanesView</name>
    <message>
        <source>Lanes over time</source>
        <translation>Spuren im Zeitverlauf</translation>
    </message>
    <message>
        <source>Scroll to zoom. Drag with Shift to mark a span.</source>
        <translation>Scrollen zoomt. Ziehen mit Umschalt markiert einen Abschnitt.</translation>
    </message>
    <message>
        <source>Choose what to show under Lanes.</source>
        <translation>Wählen Sie unter „Spuren“, was angezeigt wird.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>A note on %1. Without text, it is deleted.</source>
        <translation>Eine Notiz zu %1. Ohne Text wird sie gelöscht.</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Notiz schreiben</translation>
    </message>
</context>
<context>
    <name>murmr::MainWindow</name>
    <message numerus="yes">
        <source>%Ln session(s) could not be analysed.</source>
        <translation>
            <numerusform>%Ln Sitzung konnte nicht analysiert werden.</numerusform>
            <numerusform>%Ln Sitzungen konnten nicht analysiert werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Grund anzeigen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Import a Folder…</source>
        <translation>Ordner &amp;importieren…</translation>
    </message>
    <message>
        <source>Choose a study or a session</source>
        <translation>Studie oder Sitzung wählen</translation>
    </message>
    <message>
        <source>&amp;Open a Project…</source>
        <translation>&amp;Projekt öffnen…</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>MURMR projects (*.murmr);;All files (*)</source>
        <translation>MURMR-Projekte (*.murmr);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Debrief a Session…</source>
        <translation>Sitzung &amp;nachbesprechen…</translation>
    </message>
    <message>
        <source>Open the &amp;Simulated Study</source>
        <translation>&amp;Simulierte Studie öffnen</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Analysieren</translation>
    </message>
    <message>
        <source>&amp;Cancel the Running Work</source>
        <translation>Laufenden &amp;Vorgang abbrechen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Export a Table</source>
        <translation>Tabelle &amp;exportieren</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>S&amp;ystem Theme</source>
        <translation>S&amp;ystemdesign</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>The language changes when MURMR next starts.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von MURMR.</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>Jetzt neu starten</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About MURMR</source>
        <translation>Über &amp;MURMR</translation>
    </message>
    <message>
        <source>About MURMR</source>
        <translation>Über MURMR</translation>
    </message>
    <message>
        <source>MURMR %1 shows how groups work together in mixed reality.

It is free software under the GNU General Public License, version 3.</source>
        <translation>MURMR %1 zeigt, wie Gruppen in Mixed Reality zusammenarbeiten.

Es ist freie Software unter der GNU General Public License, Version 3.</translation>
    </message>
    <message>
        <source>Open a Coder &amp;Pack…</source>
        <translation>&amp;Kodierpaket öffnen…</translation>
    </message>
    <message>
        <source>Open a coder pack</source>
        <translation>Kodierpaket öffnen</translation>
    </message>
    <message>
        <source>Coder packs (*.murmr-pack);;All files (*)</source>
        <translation>Kodierpakete (*.murmr-pack);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Choose a session</source>
        <translation>Sitzung wählen</translation>
    </message>
    <message>
        <source>Monitor a &amp;Live Session</source>
        <translation>&amp;Live-Sitzung beobachten</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Trotzdem schließen</translation>
    </message>
</context>
<context>
    <name>murmr::MappingDialog</name>
    <message>
        <source>Save profile and import</source>
        <translation>Profil speichern und importieren</translation>
    </message>
    <message>
        <source>How should %1 be read?</source>
        <translation>Wie soll %1 gelesen werden?</translation>
    </message>
    <message>
        <source>Add a stream</source>
        <translation>Datenstrom hinzufügen</translation>
    </message>
    <message>
        <source>For a table that holds, say, both pose and gaze</source>
        <translation>Für eine Tabelle, die etwa Pose und Blick zugleich enthält</translation>
    </message>
    <message>
        <source>Leave this file out</source>
        <translation>Diese Datei auslassen</translation>
    </message>
    <message>
        <source>%1 You are asked once for each layout.</source>
        <translation>%1 Sie werden je Tabellenaufbau nur einmal gefragt.</translation>
    </message>
    <message>
        <source>The table as written</source>
        <translation>Die Tabelle im Original</translation>
    </message>
    <message>
        <source>As MURMR reads it</source>
        <translation>So liest MURMR sie</translation>
    </message>
    <message>
        <source>The table as read</source>
        <translation>Die Tabelle, wie sie gelesen wird</translation>
    </message>
    <message>
        <source>Time unit</source>
        <translation>Zeiteinheit</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datumsformat</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>Length unit</source>
        <translation>Längeneinheit</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Millimeter</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Angle unit</source>
        <translation>Winkeleinheit</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Radians</source>
        <translation>Radiant</translation>
    </message>
    <message>
        <source>%1 points</source>
        <extracomment>%1 is the axis x, y or z. The direction in which it points is chosen below.</extracomment>
        <translation>%1 zeigt nach</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>vorn</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>hinten</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>murmr::MetricPlot</name>
    <message>
        <source>Plot over time</source>
        <translation>Zeitverlauf</translation>
    </message>
</context>
<context>
    <name>murmr::MomentsCard</name>
    <message>
        <source>Moments</source>
        <translation>Momente</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Moments behind the edge</source>
        <translation>Momente hinter der Kante</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
</context>
<context>
    <name>murmr::PairPlayer</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Position in the window</source>
        <translation>Position im Fenster</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Hear %1</source>
        <translation>%1 hören</translation>
    </message>
    <message>
        <source>No sound</source>
        <translation>Kein Ton</translation>
    </message>
    <message>
        <source>No sound device</source>
        <translation>Kein Audiogerät</translation>
    </message>
    <message>
        <source>The sound cannot be read</source>
        <translation>Der Ton ist nicht lesbar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
</context>
<context>
    <name>murmr::PatternCard</name>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Drag to turn</source>
        <translation>Zum Drehen ziehen</translation>
    </message>
    <message>
        <source>Each point is one pair in one window, and alike windows lie close together.
The selected pair&apos;s points are larger.</source>
        <translation>Jeder Punkt ist ein Paar in einem Fenster; ähnliche Fenster liegen nah beieinander.
Die Punkte des gewählten Paars sind größer.</translation>
    </message>
    <message>
        <source>Weak structure: these patterns only cut up a continuum.</source>
        <translation>Schwache Struktur: Diese Muster zerteilen nur ein Kontinuum.</translation>
    </message>
</context>
<context>
    <name>murmr::PatternCards</name>
    <message>
        <source>This run has no patterns.</source>
        <translation>Dieser Lauf hat keine Muster.</translation>
    </message>
    <message>
        <source>Name of pattern %1</source>
        <translation>Name von Muster %1</translation>
    </message>
    <message>
        <source>Type a name of your own; it follows the pattern into later runs. Empty returns to the first.</source>
        <translation>Geben Sie einen eigenen Namen ein; er folgt dem Muster in spätere Läufe. Ein leeres Feld stellt den ursprünglichen wieder her.</translation>
    </message>
    <message>
        <source>%1% · %L2 windows</source>
        <translation>%1 % · %L2 Fenster</translation>
    </message>
    <message>
        <source>This run has no phases. Analyse the study again to find them.</source>
        <translation>Dieser Lauf hat keine Phasen. Analysieren Sie die Studie erneut, um sie zu finden.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>A typical window: %1
Click to play it.</source>
        <translation>Ein typisches Fenster: %1
Zum Abspielen klicken.</translation>
    </message>
</context>
<context>
    <name>murmr::PatternLegend</name>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>%1%  %2</source>
        <translation>%1 %  %2</translation>
    </message>
    <message>
        <source>%1
Click to go to where it next begins.</source>
        <translation>%1
Ein Klick springt zum nächsten Beginn dieses Musters.</translation>
    </message>
</context>
<context>
    <name>murmr::PatternMap</name>
    <message>
        <source>Map of all windows</source>
        <translation>Karte aller Fenster</translation>
    </message>
    <message>
        <source>There was too little to find patterns in. The Study workspace says why.</source>
        <translation>Die Daten reichten nicht, um Muster zu finden. Den Grund nennt der Bereich „Studie“.</translation>
    </message>
    <message>
        <source>Only the sociograms were computed. Choose Analyse to find patterns.</source>
        <translation>Es wurden nur die Soziogramme berechnet. Wählen Sie „Analysieren“, um Muster zu finden.</translation>
    </message>
</context>
<context>
    <name>murmr::PatternName</name>
    <message>
        <source>quieter</source>
        <translation>stiller</translation>
    </message>
    <message>
        <source>more talk</source>
        <translation>mehr Gespräch</translation>
    </message>
    <message>
        <source>talking at once</source>
        <translation>gleichzeitiges Reden</translation>
    </message>
    <message>
        <source>less overlap</source>
        <translation>weniger Überlappung</translation>
    </message>
    <message>
        <source>more turn-taking</source>
        <translation>mehr Sprecherwechsel</translation>
    </message>
    <message>
        <source>less turn-taking</source>
        <translation>weniger Sprecherwechsel</translation>
    </message>
    <message>
        <source>one voice</source>
        <translation>eine Stimme</translation>
    </message>
    <message>
        <source>more even talk</source>
        <translation>ausgewogeneres Gespräch</translation>
    </message>
    <message>
        <source>more shared objects</source>
        <translation>mehr gemeinsame Objekte</translation>
    </message>
    <message>
        <source>fewer shared objects</source>
        <translation>weniger gemeinsame Objekte</translation>
    </message>
    <message>
        <source>less shared gaze</source>
        <translation>weniger gemeinsame Blicke</translation>
    </message>
    <message>
        <source>more shared gaze</source>
        <translation>mehr gemeinsame Blicke</translation>
    </message>
    <message>
        <source>longer shared gaze</source>
        <translation>längere gemeinsame Blicke</translation>
    </message>
    <message>
        <source>briefer shared gaze</source>
        <translation>kürzere gemeinsame Blicke</translation>
    </message>
    <message>
        <source>moving about</source>
        <translation>in Bewegung</translation>
    </message>
    <message>
        <source>staying put</source>
        <translation>am Platz</translation>
    </message>
    <message>
        <source>farther apart</source>
        <translation>weiter entfernt</translation>
    </message>
    <message>
        <source>closer</source>
        <translation>näher</translation>
    </message>
    <message>
        <source>within reach</source>
        <translation>in Reichweite</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>außer Reichweite</translation>
    </message>
    <message>
        <source>closing in</source>
        <translation>aufeinander zu</translation>
    </message>
    <message>
        <source>moving apart</source>
        <translation>voneinander weg</translation>
    </message>
    <message>
        <source>near average</source>
        <translation>durchschnittlich</translation>
    </message>
    <message>
        <source>brief episodes</source>
        <translation>kurze Episoden</translation>
    </message>
    <message>
        <source>pattern %1</source>
        <translation>Muster %1</translation>
    </message>
    <message>
        <source>near silence</source>
        <extracomment>The phrases of this context are joined by &quot; + &quot; into the name of a pattern. Keep them short.</extracomment>
        <translation>fast Stille</translation>
    </message>
    <message>
        <source>little talk</source>
        <translation>wenig Gespräch</translation>
    </message>
    <message>
        <source>talk with pauses</source>
        <translation>Gespräch mit Pausen</translation>
    </message>
    <message>
        <source>several voices</source>
        <translation>mehrere Stimmen</translation>
    </message>
    <message>
        <source>quick turn-taking</source>
        <translation>schnelle Sprecherwechsel</translation>
    </message>
    <message>
        <source>long turns</source>
        <translation>lange Redebeiträge</translation>
    </message>
    <message>
        <source>steady talk</source>
        <translation>stetiges Gespräch</translation>
    </message>
    <message>
        <source>mostly talk</source>
        <translation>meist Gespräch</translation>
    </message>
    <message>
        <source>others speak</source>
        <translation>andere sprechen</translation>
    </message>
    <message>
        <source>one of the two speaks</source>
        <translation>eine der beiden Personen spricht</translation>
    </message>
    <message>
        <source>the two take turns</source>
        <translation>die beiden wechseln sich ab</translation>
    </message>
    <message>
        <source>shared gaze</source>
        <translation>gemeinsame Blicke</translation>
    </message>
    <message>
        <source>some shared gaze</source>
        <translation>teils gemeinsame Blicke</translation>
    </message>
    <message>
        <source>separate gaze</source>
        <translation>getrennte Blicke</translation>
    </message>
    <message>
        <source>many shared objects</source>
        <translation>viele gemeinsame Objekte</translation>
    </message>
    <message>
        <source>long shared looks</source>
        <translation>lange gemeinsame Blicke</translation>
    </message>
    <message>
        <source>close together</source>
        <translation>nah beieinander</translation>
    </message>
    <message>
        <source>a few steps apart</source>
        <translation>einige Schritte entfernt</translation>
    </message>
    <message>
        <source>far apart</source>
        <translation>weit entfernt</translation>
    </message>
    <message>
        <source>closing in slowly</source>
        <translation>langsame Annäherung</translation>
    </message>
    <message>
        <source>moving apart slowly</source>
        <translation>langsames Auseinandergehen</translation>
    </message>
    <message>
        <source>looking together during talk</source>
        <translation>gemeinsame Blicke beim Sprechen</translation>
    </message>
    <message>
        <source>looking together in pauses</source>
        <translation>gemeinsame Blicke in Pausen</translation>
    </message>
    <message>
        <source>about %1 m apart</source>
        <translation>etwa %1 m Abstand</translation>
    </message>
    <message>
        <source>talk %1% of the time</source>
        <translation>Gespräch in %1 % der Zeit</translation>
    </message>
    <message>
        <source>the two speak %1% of the time</source>
        <translation>die beiden sprechen %1 % der Zeit</translation>
    </message>
    <message>
        <source>shared gaze %1% of the time</source>
        <translation>gemeinsame Blicke in %1 % der Zeit</translation>
    </message>
    <message>
        <source>%1 turns a minute</source>
        <translation>%1 Sprecherwechsel pro Minute</translation>
    </message>
    <message>
        <source>%1 shared looks a minute</source>
        <translation>%1 gemeinsame Blicke pro Minute</translation>
    </message>
    <message>
        <source>speed %1 cm/s</source>
        <translation>Tempo %1 cm/s</translation>
    </message>
    <message>
        <source>mostly silence</source>
        <translation>meist Stille</translation>
    </message>
</context>
<context>
    <name>murmr::ProblemsCard</name>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>Keine gefunden</translation>
    </message>
    <message>
        <source>Cannot be analysed. %1</source>
        <translation>Nicht analysierbar. %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Nothing needs doing.</source>
        <translation>Es ist nichts zu tun.</translation>
    </message>
    <message>
        <source>%1
Double-click to open its folder.</source>
        <translation>%1
Ein Doppelklick öffnet den Ordner.</translation>
    </message>
</context>
<context>
    <name>murmr::RunView</name>
    <message>
        <source>Computing… %1%</source>
        <translation>Wird berechnet… %1 %</translation>
    </message>
    <message>
        <source>The results appear here once the study is analysed.</source>
        <translation>Die Ergebnisse erscheinen hier, sobald die Studie analysiert ist.</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet…</translation>
    </message>
</context>
<context>
    <name>murmr::RunsCard</name>
    <message>
        <source>The defaults</source>
        <translation>Standardwerte</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Open now</source>
        <translation>Geöffnet</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sitzungen</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Wieder öffnen</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Save the model…</source>
        <translation>Modell speichern…</translation>
    </message>
    <message>
        <source>Apply a saved model…</source>
        <translation>Gespeichertes Modell anwenden…</translation>
    </message>
    <message>
        <source>Delete a run</source>
        <translation>Lauf löschen</translation>
    </message>
    <message>
        <source>Delete run %1, with its model and the names of its patterns? This cannot be undone.</source>
        <translation>Lauf %1 samt Modell und Musternamen löschen? Dies lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>murmr::Selection</name>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>Patterns were not computed</source>
        <translation>Muster wurden nicht berechnet</translation>
    </message>
    <message>
        <source>Too little data for a pattern</source>
        <translation>Zu wenig Daten für ein Muster</translation>
    </message>
    <message>
        <source>%1, but unlike anything that the model has seen</source>
        <translation>%1, aber anders als alles, was das Modell kennt</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>murmr::SessionCard</name>
    <message>
        <source>Session</source>
        <translation>Sitzung</translation>
    </message>
    <message>
        <source>Aspect of the session</source>
        <translation>Aspekt der Sitzung</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>Uhren</translation>
    </message>
    <message>
        <source>Head direction stands in for missing gaze</source>
        <translation>Kopfrichtung ersetzt fehlende Blickdaten</translation>
    </message>
    <message>
        <source>Use head direction as gaze</source>
        <translation>Kopfrichtung als Blick verwenden</translation>
    </message>
    <message>
        <source>Start (s)</source>
        <translation>Beginn (s)</translation>
    </message>
    <message>
        <source>Start of the session</source>
        <translation>Beginn der Sitzung</translation>
    </message>
    <message>
        <source>End (s)</source>
        <translation>Ende (s)</translation>
    </message>
    <message>
        <source>End of the session</source>
        <translation>Ende der Sitzung</translation>
    </message>
    <message>
        <source>On the clock of the recordings. Leave it empty to let the data decide.</source>
        <translation>Nach der Uhr der Aufnahmen. Bleibt das Feld leer, entscheiden die Daten.</translation>
    </message>
    <message>
        <source>Set a session&apos;s start or end</source>
        <translation>Beginn oder Ende einer Sitzung festlegen</translation>
    </message>
</context>
<context>
    <name>murmr::SessionsCard</name>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Whether the analysis includes the session</source>
        <translation>Ob die Analyse die Sitzung einbezieht</translation>
    </message>
    <message>
        <source>Include or exclude a session</source>
        <translation>Sitzung ein- oder ausschließen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Double-click to rename</source>
        <translation>Zum Umbenennen doppelklicken</translation>
    </message>
    <message>
        <source>Rename a session</source>
        <translation>Sitzung umbenennen</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Double-click to set</source>
        <translation>Zum Festlegen doppelklicken</translation>
    </message>
    <message>
        <source>Set a condition</source>
        <translation>Bedingung festlegen</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sitzungen</translation>
    </message>
</context>
<context>
    <name>murmr::SettingsCard</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Objects to ignore…</source>
        <translation>Zu ignorierende Objekte…</translation>
    </message>
    <message>
        <source>Window (s)</source>
        <translation>Fenster (s)</translation>
    </message>
    <message>
        <source>The length of each window</source>
        <translation>Die Länge jedes Fensters</translation>
    </message>
    <message>
        <source>Shortest speech (s)</source>
        <translation>Min. Sprechdauer (s)</translation>
    </message>
    <message>
        <source>Shorter segments do not count</source>
        <translation>Kürzere Segmente zählen nicht</translation>
    </message>
    <message>
        <source>Stride (s)</source>
        <translation>Schrittweite (s)</translation>
    </message>
    <message>
        <source>From the start of one window to the next</source>
        <translation>Vom Beginn eines Fensters bis zum nächsten</translation>
    </message>
    <message>
        <source>Shortest joint gaze (s)</source>
        <translation>Min. gemeinsamer Blick (s)</translation>
    </message>
    <message>
        <source>Shorter joint fixations do not count</source>
        <translation>Kürzere gemeinsame Fixationen zählen nicht</translation>
    </message>
    <message>
        <source>Skip (s)</source>
        <translation>Vorlauf (s)</translation>
    </message>
    <message>
        <source>Left out at the start of each session</source>
        <translation>Wird am Beginn jeder Sitzung ausgelassen</translation>
    </message>
    <message>
        <source>Near (m)</source>
        <translation>Nähe (m)</translation>
    </message>
    <message>
        <source>Up to this distance, two people are close</source>
        <translation>Bis zu diesem Abstand gelten zwei Personen als nah</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>A number, or auto to let the data decide</source>
        <translation>Eine Zahl, oder auto, damit die Daten entscheiden</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>The same seed gives the same patterns</source>
        <translation>Derselbe Seed ergibt dieselben Muster</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>default, auto, all, or a list of their names</source>
        <translation>default, auto, all oder eine Liste ihrer Namen</translation>
    </message>
    <message>
        <source>Change a setting</source>
        <translation>Einstellung ändern</translation>
    </message>
    <message>
        <source>Choose objects to ignore</source>
        <translation>Zu ignorierende Objekte wählen</translation>
    </message>
</context>
<context>
    <name>murmr::SociogramCard</name>
    <message>
        <source>%1 %L2% (loading %L3)</source>
        <translation>%1 %L2 % (Ladung %L3)</translation>
    </message>
    <message>
        <source>Time spent speaking, credited to every listener.</source>
        <translation>Sprechzeit, allen Zuhörenden zugerechnet.</translation>
    </message>
    <message>
        <source>Time spent looking at the same thing.</source>
        <translation>Zeit, in der beide auf dasselbe blicken.</translation>
    </message>
    <message>
        <source>Time spent within %L1 m of each other.</source>
        <translation>Zeit in höchstens %L1 m Abstand voneinander.</translation>
    </message>
    <message>
        <source>Time spent speaking while the listener looks at, or faces, the speaker.</source>
        <translation>Sprechzeit, in der die zuhörende Person die sprechende ansieht oder ihr zugewandt ist.</translation>
    </message>
    <message>
        <source>Sociograms</source>
        <translation>Soziogramme</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>All channels side by side</source>
        <translation>Alle Kanäle nebeneinander</translation>
    </message>
    <message>
        <source>Thresholds and drawing</source>
        <translation>Schwellenwerte und Darstellung</translation>
    </message>
    <message>
        <source>A Matrix for Large Groups</source>
        <translation>Matrix bei großen Gruppen</translation>
    </message>
    <message>
        <source>Always a Graph</source>
        <translation>Immer als Graph</translation>
    </message>
    <message>
        <source>Always a Matrix</source>
        <translation>Immer als Matrix</translation>
    </message>
    <message>
        <source>This session has no data for this channel.</source>
        <translation>Diese Sitzung hat keine Daten für diesen Kanal.</translation>
    </message>
    <message>
        <source>From row to column  ·  ▲ high ▼ low centrality  ·  hatched: no data  ·  number: subgroup</source>
        <translation>Von Zeile zu Spalte  ·  ▲ hohe ▼ niedrige Zentralität  ·  schraffiert: keine Daten  ·  Zahl: Teilgruppe</translation>
    </message>
    <message>
        <source>Size: centrality, ▲ high ▼ low  ·  dashed: no data  ·  shaded: subgroup</source>
        <translation>Größe: Zentralität, ▲ hoch ▼ niedrig  ·  gestrichelt: keine Daten  ·  schattiert: Teilgruppe</translation>
    </message>
</context>
<context>
    <name>murmr::SociogramView</name>
    <message>
        <source>No data</source>
        <translation>Keine Daten</translation>
    </message>
    <message>
        <source>No interaction</source>
        <translation>Keine Interaktion</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Unverbunden</translation>
    </message>
    <message>
        <source>%1 %L2</source>
        <translation>%1 %L2</translation>
    </message>
    <message>
        <source>Sociogram</source>
        <translation>Soziogramm</translation>
    </message>
    <message>
        <source>%1 of the session</source>
        <translation>%1 der Sitzung</translation>
    </message>
    <message>
        <source>%1 of the window</source>
        <translation>%1 des Fensters</translation>
    </message>
    <message>
        <source>Whole session</source>
        <translation>Ganze Sitzung</translation>
    </message>
    <message>
        <source>Marked %1</source>
        <translation>Markiert %1</translation>
    </message>
    <message>
        <source>Window %1</source>
        <translation>Fenster %1</translation>
    </message>
    <message>
        <source>No stream covers this session&apos;s windows.</source>
        <translation>Kein Datenstrom deckt die Fenster dieser Sitzung ab.</translation>
    </message>
    <message>
        <source>= %1</source>
        <translation>= %1</translation>
    </message>
</context>
<context>
    <name>murmr::SoundButton</name>
    <message>
        <source>Mute</source>
        <translation>Stummschalten</translation>
    </message>
    <message>
        <source>Hear the Next Person</source>
        <translation>Nächste Person hören</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>No sound</source>
        <translation>Kein Ton</translation>
    </message>
    <message>
        <source>No sound was recorded in this session.</source>
        <translation>In dieser Sitzung wurde kein Ton aufgenommen.</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>The sound is off. M turns it on.</source>
        <translation>Der Ton ist aus. M schaltet ihn ein.</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>Kein Gerät</translation>
    </message>
    <message>
        <source>There is no sound device, so %1 is not heard.</source>
        <translation>Es gibt kein Audiogerät, daher ist %1 nicht zu hören.</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Beschädigt</translation>
    </message>
    <message>
        <source>You hear %1. H goes to the next person, and M mutes.</source>
        <translation>Sie hören %1. H wechselt zur nächsten Person, M schaltet stumm.</translation>
    </message>
    <message>
        <source>Follow the Selected Pair</source>
        <translation>Dem gewählten Paar folgen</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
</context>
<context>
    <name>murmr::SpeakersDialog</name>
    <message>
        <source>The same in every session</source>
        <translation>In allen Sitzungen gleich</translation>
    </message>
    <message>
        <source>Who is who?</source>
        <translation>Wer ist wer?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>%1, in the session %2, has names that are none of its people. Say who each one is.</source>
        <translation>%1 in der Sitzung %2 enthält Namen, die zu keiner ihrer Personen gehören. Geben Sie an, wer jeweils gemeint ist.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>(leave out)</source>
        <translation>(auslassen)</translation>
    </message>
    <message>
        <source>What %1 holds</source>
        <translation>Inhalt von %1</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Sprechen</translation>
    </message>
    <message>
        <source>Gaze</source>
        <translation>Blick</translation>
    </message>
</context>
<context>
    <name>murmr::StatisticView</name>
    <message>
        <source>This run has no patterns.</source>
        <translation>Dieser Lauf hat keine Muster.</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Berechnen</translation>
    </message>
    <message>
        <source>This one trains the paper&apos;s network, and takes a while.</source>
        <translation>Hierfür wird das Netz des Artikels trainiert, was eine Weile dauert.</translation>
    </message>
</context>
<context>
    <name>murmr::StreamForm</name>
    <message>
        <source>Rays turn with the head</source>
        <translation>Strahlen drehen sich mit dem Kopf</translation>
    </message>
    <message>
        <source>Kind of stream</source>
        <translation>Art des Datenstroms</translation>
    </message>
    <message>
        <source>Holds</source>
        <extracomment>Before the choice of what a table holds, such as gaze.</extracomment>
        <translation>Enthält</translation>
    </message>
    <message>
        <source>Of</source>
        <extracomment>Before the choice of whose data a table holds.</extracomment>
        <translation>Von</translation>
    </message>
    <message>
        <source>the folder&apos;s person</source>
        <translation>Person des Ordners</translation>
    </message>
    <message>
        <source>Valid if</source>
        <translation>Gültig bei</translation>
    </message>
    <message>
        <source>true, yes or 1</source>
        <translation>true, yes oder 1</translation>
    </message>
</context>
<context>
    <name>murmr::StudyMapCard</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Open the next</source>
        <translation>Nächstes öffnen</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>Drag around points to mark them in all views. A drag with Shift does the same.</source>
        <translation>Umfahren Sie Punkte, um sie in allen Ansichten zu markieren. Ziehen mit Umschalt bewirkt dasselbe.</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>Colours of the map</source>
        <translation>Farben der Karte</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sitzung</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
    <message>
        <source>High for the pair</source>
        <translation>Hoch für das Paar</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Üblich</translation>
    </message>
    <message>
        <source>Low for the pair</source>
        <translation>Niedrig für das Paar</translation>
    </message>
    <message>
        <source>A point is one pair in one window. Drag to turn; double-click a point to open it in Explore.</source>
        <translation>Ein Punkt ist ein Paar in einem Fenster. Ziehen dreht die Karte; ein Doppelklick öffnet einen Punkt in „Erkunden“.</translation>
    </message>
    <message>
        <source>Marked windows: %1, from sessions: %2. %3% are “%4”.</source>
        <translation>Markierte Fenster: %1, aus Sitzungen: %2. %3 % sind „%4“.</translation>
    </message>
</context>
<context>
    <name>murmr::Text</name>
    <message>
        <source>“%1” has no value.</source>
        <translation>„%1“ hat keinen Wert.</translation>
    </message>
    <message>
        <source>Write KEY=VALUE.</source>
        <translation>Schreiben Sie KEY=VALUE.</translation>
    </message>
    <message>
        <source>Run the analysis, and store it as the current run</source>
        <translation>Die Analyse ausführen und als aktuellen Lauf speichern</translation>
    </message>
    <message>
        <source>The project file</source>
        <translation>Die Projektdatei</translation>
    </message>
    <message>
        <source>Stop after the sociograms and their metrics</source>
        <translation>Nach den Soziogrammen und ihren Metriken aufhören</translation>
    </message>
    <message>
        <source>Change and remember a setting: %1</source>
        <translation>Eine Einstellung ändern und speichern: %1</translation>
    </message>
    <message>
        <source>Apply a saved model, with its settings, in place of training</source>
        <translation>Ein gespeichertes Modell samt Einstellungen anwenden, statt zu trainieren</translation>
    </message>
    <message>
        <source>The most threads to use</source>
        <translation>Die Höchstzahl der Threads</translation>
    </message>
    <message>
        <source>Write the seconds per stage as JSON</source>
        <translation>Die Sekunden je Schritt als JSON schreiben</translation>
    </message>
    <message>
        <source>To take the pack&apos;s labels, add --replace.</source>
        <translation>Um die Labels des Pakets zu übernehmen, ergänzen Sie --replace.</translation>
    </message>
    <message>
        <source>“%1” has no share of the sample, and gets all of it.</source>
        <translation>„%1“ hat keinen Anteil an der Stichprobe und erhält sie ganz.</translation>
    </message>
    <message>
        <source>Draw a validation sample</source>
        <translation>Eine Validierungsstichprobe ziehen</translation>
    </message>
    <message>
        <source>The number of windows</source>
        <translation>Die Anzahl der Fenster</translation>
    </message>
    <message>
        <source>The same seed draws the same sample</source>
        <translation>Derselbe Seed zieht dieselbe Stichprobe</translation>
    </message>
    <message>
        <source>Give this coder a share</source>
        <translation>Dieser kodierenden Person einen Anteil geben</translation>
    </message>
    <message>
        <source>The percentage that two coders get</source>
        <translation>Der Prozentsatz, der an zwei Kodierende geht</translation>
    </message>
    <message>
        <source>Add labels from CSV, or merge a coder pack</source>
        <translation>Labels aus CSV hinzufügen oder ein Kodierpaket zusammenführen</translation>
    </message>
    <message>
        <source>A pack, or a table of %1</source>
        <translation>Ein Paket oder eine Tabelle mit %1</translation>
    </message>
    <message>
        <source>Let a pack&apos;s labels win in conflicts</source>
        <translation>Bei Konflikten den Labels des Pakets Vorrang geben</translation>
    </message>
    <message>
        <source>Write a coder&apos;s clips for coding on another computer</source>
        <translation>Die Clips einer Person zum Kodieren auf einem anderen Computer schreiben</translation>
    </message>
    <message>
        <source>Whose share of the sample</source>
        <translation>Wessen Anteil an der Stichprobe</translation>
    </message>
    <message>
        <source>The new .murmr-pack file</source>
        <translation>Die neue .murmr-pack-Datei</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>Write a simulated study, and its planted truth</source>
        <translation>Eine simulierte Studie samt ihrer vorgegebenen Wahrheit schreiben</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>Ein neuer oder leerer Ordner</translation>
    </message>
    <message>
        <source>Sessions in the study</source>
        <translation>Sitzungen in der Studie</translation>
    </message>
    <message>
        <source>People in each session</source>
        <translation>Personen je Sitzung</translation>
    </message>
    <message>
        <source>The length of each session</source>
        <translation>Die Dauer jeder Sitzung</translation>
    </message>
    <message>
        <source>Planted patterns; 1 is noise</source>
        <translation>Vorgegebene Muster; 1 ist Rauschen</translation>
    </message>
    <message>
        <source>The share of lost pose and gaze</source>
        <translation>Der Anteil verlorener Posen- und Blickdaten</translation>
    </message>
    <message>
        <source>Log pose and gaze at this many Hz</source>
        <translation>Pose und Blick mit so vielen Hz aufzeichnen</translation>
    </message>
    <message>
        <source>Another seed gives another study</source>
        <translation>Ein anderer Seed ergibt eine andere Studie</translation>
    </message>
    <message>
        <source>Leave out sound and video</source>
        <translation>Ton und Video auslassen</translation>
    </message>
    <message>
        <source>Wrote a simulated study to %1.</source>
        <translation>Eine simulierte Studie wurde nach %1 geschrieben.</translation>
    </message>
    <message>
        <source>Write a table as CSV</source>
        <translation>Eine Tabelle als CSV schreiben</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Die Tabelle</translation>
    </message>
    <message>
        <source>The file to write, in place of standard output</source>
        <translation>Die Zieldatei, anstelle der Standardausgabe</translation>
    </message>
    <message>
        <source>Add sessions to a project</source>
        <translation>Sitzungen zu einem Projekt hinzufügen</translation>
    </message>
    <message>
        <source>The project file, made if it is missing</source>
        <translation>Die Projektdatei; fehlt sie, wird sie angelegt</translation>
    </message>
    <message>
        <source>Study folders or session folders</source>
        <translation>Studien- oder Sitzungsordner</translation>
    </message>
    <message>
        <source>How to read an unknown table</source>
        <translation>Wie eine unbekannte Tabelle zu lesen ist</translation>
    </message>
    <message>
        <source>Read again the sessions that the project has</source>
        <translation>Sitzungen, die das Projekt schon hat, neu einlesen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln session(s) imported.</source>
        <translation>
            <numerusform>%Ln Sitzung importiert.</numerusform>
            <numerusform>%Ln Sitzungen importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The language of messages and reports, in place of the system&apos;s</source>
        <translation>Die Sprache der Meldungen und Berichte, anstelle der Systemsprache</translation>
    </message>
    <message>
        <source>MURMR shows how groups work together in mixed reality.</source>
        <translation>MURMR zeigt, wie Gruppen in Mixed Reality zusammenarbeiten.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Abgebrochen. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>Save the current model, for “analyze --model”</source>
        <translation>Das aktuelle Modell speichern, für „analyze --model“</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Die Zieldatei</translation>
    </message>
    <message>
        <source>The file to write, ending in .pdf or .html</source>
        <translation>Die Zieldatei, mit der Endung .pdf oder .html</translation>
    </message>
    <message>
        <source>A title of your own</source>
        <translation>Ein eigener Titel</translation>
    </message>
    <message>
        <source>Notes for the first page</source>
        <translation>Notizen für die erste Seite</translation>
    </message>
    <message>
        <source>The sections to leave out</source>
        <translation>Die auszulassenden Abschnitte</translation>
    </message>
    <message>
        <source>Write a session&apos;s or the study&apos;s report</source>
        <translation>Den Bericht einer Sitzung oder der Studie schreiben</translation>
    </message>
    <message>
        <source>The session, in place of the study</source>
        <translation>Die Sitzung, anstelle der Studie</translation>
    </message>
    <message>
        <source>Write each session&apos;s report into the folder that -o names</source>
        <translation>Den Bericht jeder Sitzung in den mit -o genannten Ordner schreiben</translation>
    </message>
    <message>
        <source>Write the report of a session&apos;s folder, without a project</source>
        <translation>Den Bericht zu einem Sitzungsordner schreiben, ohne Projekt</translation>
    </message>
    <message>
        <source>The session&apos;s folder</source>
        <translation>Der Ordner der Sitzung</translation>
    </message>
    <message>
        <source>A saved model, in place of one in or beside the folder</source>
        <translation>Ein gespeichertes Modell, anstelle eines Modells im oder neben dem Ordner</translation>
    </message>
    <message>
        <source>Write tables, graphs, ELAN and RTTM files and figures</source>
        <translation>Tabellen, Graphen, ELAN- und RTTM-Dateien sowie Abbildungen schreiben</translation>
    </message>
    <message>
        <source>The parts to write</source>
        <translation>Die zu schreibenden Teile</translation>
    </message>
    <message>
        <source>Also write the tables that take long</source>
        <translation>Auch die zeitaufwendigen Tabellen schreiben</translation>
    </message>
    <message>
        <source>Replace the names of people and sessions, and leave out stills</source>
        <translation>Die Namen von Personen und Sitzungen ersetzen und Standbilder auslassen</translation>
    </message>
    <message>
        <source>The current run has no cluster %1.</source>
        <translation>Der aktuelle Lauf hat kein Cluster %1.</translation>
    </message>
    <message>
        <source>The table “profiles” lists them.</source>
        <translation>Die Tabelle „profiles“ listet sie auf.</translation>
    </message>
    <message>
        <source>List, reopen or delete runs, and name patterns</source>
        <translation>Läufe auflisten, wieder öffnen oder löschen und Muster benennen</translation>
    </message>
    <message>
        <source>Make this run the current one</source>
        <translation>Diesen Lauf zum aktuellen machen</translation>
    </message>
    <message>
        <source>Delete this run</source>
        <translation>Diesen Lauf löschen</translation>
    </message>
    <message>
        <source>Name a cluster of the current run</source>
        <translation>Ein Cluster des aktuellen Laufs benennen</translation>
    </message>
    <message>
        <source>Open the simulated study.</source>
        <translation>Die simulierte Studie öffnen.</translation>
    </message>
    <message>
        <source>A project, or folders of recordings.</source>
        <translation>Ein Projekt oder Ordner mit Aufnahmen.</translation>
    </message>
    <message>
        <source>Next Window</source>
        <translation>Nächstes Fenster</translation>
    </message>
    <message>
        <source>Previous Window</source>
        <translation>Vorheriges Fenster</translation>
    </message>
    <message>
        <source>Next Pair</source>
        <translation>Nächstes Paar</translation>
    </message>
    <message>
        <source>Previous Pair</source>
        <translation>Vorheriges Paar</translation>
    </message>
    <message>
        <source>Next Session</source>
        <translation>Nächste Sitzung</translation>
    </message>
    <message>
        <source>Previous Session</source>
        <translation>Vorherige Sitzung</translation>
    </message>
    <message>
        <source>Next Channel</source>
        <translation>Nächster Kanal</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sitzung</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The sociograms, patterns and video appear here once the study is analysed.</source>
        <translation>Soziogramme, Muster und Video erscheinen hier, sobald die Studie analysiert ist.</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <extracomment>Keep the English word after your own, as in &quot;Sprache (Language)&quot;, so that everyone finds the way back.</extracomment>
        <translation>&amp;Sprache (Language)</translation>
    </message>
    <message>
        <source>The System&apos;s</source>
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Runs and models</source>
        <translation>Läufe und Modelle</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>The current run does not have this pair.</source>
        <translation>Der aktuelle Lauf enthält dieses Paar nicht.</translation>
    </message>
    <message>
        <source>Include the session and both people, and analyse again.</source>
        <translation>Schließen Sie die Sitzung und beide Personen ein, und analysieren Sie erneut.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Abweichungen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Validate</source>
        <translation>Validieren</translation>
    </message>
    <message>
        <source>Two sessions are named “%1”.</source>
        <translation>Zwei Sitzungen heißen „%1“.</translation>
    </message>
    <message>
        <source>Rename one.</source>
        <translation>Benennen Sie eine um.</translation>
    </message>
    <message>
        <source>Not analysed. %1</source>
        <translation>Nicht analysiert. %1</translation>
    </message>
    <message>
        <source>There is no fused graph, since no channel varies over the windows and pairs that all channels cover.</source>
        <translation>Es gibt keinen fusionierten Graphen, da über die von allen Kanälen abgedeckten Fenster und Paare kein Kanal variiert.</translation>
    </message>
    <message>
        <source>The project has no session that can be analysed.</source>
        <translation>Das Projekt hat keine Sitzung, die sich analysieren lässt.</translation>
    </message>
    <message>
        <source>Import recordings, or include a session.</source>
        <translation>Importieren Sie Aufnahmen oder schließen Sie eine Sitzung ein.</translation>
    </message>
    <message>
        <source>The session has fewer than two people.</source>
        <translation>Die Sitzung hat weniger als zwei Personen.</translation>
    </message>
    <message>
        <source>Add a folder for each of the others, and import it again.</source>
        <translation>Legen Sie für jede weitere Person einen Ordner an und importieren Sie die Sitzung erneut.</translation>
    </message>
    <message>
        <source>The session lasts %1 s, too short for a window of %2 s after the first %3 s.</source>
        <translation>Die Sitzung dauert %1 s, zu kurz für ein Fenster von %2 s nach den ersten %3 s.</translation>
    </message>
    <message>
        <source>Set a smaller “window” or “skip”.</source>
        <translation>Verringern Sie „window“ oder „skip“.</translation>
    </message>
    <message>
        <source>No pattern of this run matches the one that you named “%1”.</source>
        <translation>Kein Muster dieses Laufs entspricht dem, das Sie „%1“ genannt haben.</translation>
    </message>
    <message>
        <source>The name stays with the earlier run, and returns if its pattern does.</source>
        <translation>Der Name bleibt beim früheren Lauf und kehrt zurück, wenn sein Muster wieder auftritt.</translation>
    </message>
    <message>
        <source>Another pattern is named “%1”.</source>
        <translation>Ein anderes Muster heißt bereits „%1“.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Another session, from another folder, is already named “%1”.</source>
        <translation>Eine andere Sitzung aus einem anderen Ordner heißt bereits „%1“.</translation>
    </message>
    <message>
        <source>Rename this folder. To have it replace a session of the project, import it alone with --replace.</source>
        <translation>Benennen Sie diesen Ordner um. Soll er eine Sitzung des Projekts ersetzen, importieren Sie ihn einzeln mit --replace.</translation>
    </message>
    <message>
        <source>The project already has this session.</source>
        <translation>Das Projekt enthält diese Sitzung bereits.</translation>
    </message>
    <message>
        <source>Its files have changed, and the project keeps the earlier ones.</source>
        <translation>Ihre Dateien haben sich geändert; das Projekt behält die früheren.</translation>
    </message>
    <message>
        <source>Import it with --replace to take the new ones.</source>
        <translation>Importieren Sie sie mit --replace, um die neuen zu übernehmen.</translation>
    </message>
    <message>
        <source>The current run has no patterns, and so no model.</source>
        <translation>Der aktuelle Lauf hat keine Muster und daher kein Modell.</translation>
    </message>
    <message>
        <source>Run “murmr-cli analyze” without --only.</source>
        <translation>Führen Sie „murmr-cli analyze“ ohne --only aus.</translation>
    </message>
    <message>
        <source>The model cannot be opened: %1.</source>
        <translation>Das Modell lässt sich nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>Check its name.</source>
        <translation>Prüfen Sie den Namen.</translation>
    </message>
    <message>
        <source>Cut the file to the session.</source>
        <translation>Kürzen Sie die Datei auf die Sitzung.</translation>
    </message>
    <message>
        <source>The sound is entirely silent, so it gives neither speech nor a clock.</source>
        <translation>Die Tonaufnahme ist völlig still und liefert daher weder Sprechdaten noch eine Uhr.</translation>
    </message>
    <message>
        <source>Check whether the microphone was muted.</source>
        <translation>Prüfen Sie, ob das Mikrofon stummgeschaltet war.</translation>
    </message>
    <message>
        <source>Check its offset against the waveforms, and set it there or in session.json.</source>
        <translation>Prüfen Sie den Versatz anhand der Wellenformen und legen Sie ihn dort oder in session.json fest.</translation>
    </message>
    <message>
        <source>The sound does not match that of any other file, so it was not moved.</source>
        <translation>Der Ton passt zu keiner anderen Datei und wurde daher nicht verschoben.</translation>
    </message>
    <message>
        <source>The sound was lined up with some of the files, and does not match the rest.</source>
        <translation>Der Ton wurde an einigen Dateien ausgerichtet und passt nicht zu den übrigen.</translation>
    </message>
    <message>
        <source>Only part of the sound matches the other files, as when a recording was paused.</source>
        <translation>Nur ein Teil des Tons passt zu den anderen Dateien, wie bei einer pausierten Aufnahme.</translation>
    </message>
    <message>
        <source>Check the speech against the sound, or add a speech table.</source>
        <translation>Gleichen Sie die Sprechdaten mit dem Ton ab oder fügen Sie eine Sprechtabelle hinzu.</translation>
    </message>
    <message>
        <source>With no other microphone to compare with, loudness alone told this person&apos;s speech from other voices.</source>
        <translation>Ohne ein weiteres Mikrofon zum Vergleich wurde die Stimme dieser Person allein nach der Lautstärke von anderen unterschieden.</translation>
    </message>
    <message>
        <source>Only %1 of %2 people have a microphone to compare, so the others&apos; voices may count as theirs.</source>
        <translation>Nur %1 von %2 Personen haben ein Mikrofon zum Vergleich; die Stimmen der übrigen werden daher womöglich ihnen zugerechnet.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>Close other programs, or use fewer sessions.</source>
        <translation>Schließen Sie andere Programme oder verwenden Sie weniger Sitzungen.</translation>
    </message>
    <message>
        <source>MURMR has a fault: %1.</source>
        <translation>In MURMR ist ein Fehler aufgetreten: %1.</translation>
    </message>
    <message>
        <source>Please report it.</source>
        <translation>Bitte melden Sie ihn.</translation>
    </message>
    <message>
        <source>Machine-translated from English</source>
        <translation>Maschinell aus dem Englischen übersetzt</translation>
    </message>
    <message>
        <source>Writing failed: %1.</source>
        <translation>Das Schreiben ist fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>Check that the folder exists and has room, and that you may write there.</source>
        <translation>Prüfen Sie, ob der Ordner existiert, genug Platz frei ist und Sie dort schreiben dürfen.</translation>
    </message>
    <message>
        <source>Simulating a study</source>
        <translation>Studie wird simuliert</translation>
    </message>
    <message>
        <source>Reading recordings</source>
        <translation>Aufnahmen werden gelesen</translation>
    </message>
    <message>
        <source>Computing sociograms</source>
        <translation>Soziogramme werden berechnet</translation>
    </message>
    <message>
        <source>Computing features</source>
        <translation>Merkmale werden berechnet</translation>
    </message>
    <message>
        <source>Choosing the number of patterns</source>
        <translation>Anzahl der Muster wird bestimmt</translation>
    </message>
    <message>
        <source>Checking the patterns</source>
        <translation>Muster werden geprüft</translation>
    </message>
    <message>
        <source>Laying out the map</source>
        <translation>Karte wird erstellt</translation>
    </message>
    <message>
        <source>Describing the patterns</source>
        <translation>Muster werden beschrieben</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Wird gespeichert</translation>
    </message>
    <message>
        <source>Some pattern has no labelled window.</source>
        <translation>Mindestens ein Muster hat kein gelabeltes Fenster.</translation>
    </message>
    <message>
        <source>It takes two coders.</source>
        <translation>Dazu sind zwei Kodierende nötig.</translation>
    </message>
    <message>
        <source>Labels of “cannot tell”, which count as missing: %1.</source>
        <translation>Labels „Nicht beurteilbar“, die als fehlend zählen: %1.</translation>
    </message>
    <message>
        <source>Labels on windows without a prediction of this run, which count only between coders: %1.</source>
        <translation>Labels für Fenster ohne Vorhersage dieses Laufs, die nur zwischen Kodierenden zählen: %1.</translation>
    </message>
    <message>
        <source>Disagreements without a verdict, which the consensus leaves out: %1.</source>
        <translation>Abweichungen ohne Entscheidung, die der Konsens auslässt: %1.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Weighted accuracy</source>
        <translation>Gewichtete Genauigkeit</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Cohen&apos;s κ</source>
        <translation>Cohens κ</translation>
    </message>
    <message>
        <source>Fleiss&apos; κ</source>
        <translation>Fleiss’ κ</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s α</source>
        <translation>Krippendorffs α</translation>
    </message>
    <message>
        <source>There are no labels yet.</source>
        <translation>Es gibt noch keine Labels.</translation>
    </message>
    <message>
        <source>They have labelled no window in common.</source>
        <translation>Es gibt kein Fenster, das alle Beteiligten gelabelt haben.</translation>
    </message>
    <message>
        <source>They used one label throughout, so agreement cannot be told from chance.</source>
        <translation>Es wurde durchweg dasselbe Label vergeben, daher lässt sich Übereinstimmung nicht vom Zufall unterscheiden.</translation>
    </message>
    <message>
        <source>No labelled window counts towards it.</source>
        <translation>Kein gelabeltes Fenster geht darin ein.</translation>
    </message>
    <message>
        <source>Labels added: %1. Already there: %2.</source>
        <translation>Labels hinzugefügt: %1. Bereits vorhanden: %2.</translation>
    </message>
    <message>
        <source>Replaced: %1.</source>
        <translation>Ersetzt: %1.</translation>
    </message>
    <message>
        <source>In conflict, and left as they were: %1.</source>
        <translation>Im Konflikt und unverändert gelassen: %1.</translation>
    </message>
    <message>
        <source>%1, by %2: the project has “%3”, and the file has “%4”.</source>
        <translation>%1, von %2: Im Projekt steht „%3“, in der Datei „%4“.</translation>
    </message>
    <message>
        <source>%1, by %2: “%4” replaces “%3”.</source>
        <translation>%1, von %2: „%4“ ersetzt „%3“.</translation>
    </message>
    <message>
        <source>The table has several columns “%1”.</source>
        <translation>Die Tabelle hat mehrere Spalten „%1“.</translation>
    </message>
    <message>
        <source>The table has no column “%1”.</source>
        <translation>Die Tabelle hat keine Spalte „%1“.</translation>
    </message>
    <message>
        <source>Give it a header with the columns %1.</source>
        <translation>Geben Sie ihr eine Kopfzeile mit den Spalten %1.</translation>
    </message>
    <message>
        <source>“%1” in the column “%2” is not a time.</source>
        <translation>„%1“ in der Spalte „%2“ ist keine Zeitangabe.</translation>
    </message>
    <message>
        <source>Write seconds of session time, such as 47 or 47.5.</source>
        <translation>Geben Sie Sekunden der Sitzungszeit an, etwa 47 oder 47.5.</translation>
    </message>
    <message>
        <source>Rows without a label, which were passed over: %1.</source>
        <translation>Übersprungene Zeilen ohne Label: %1.</translation>
    </message>
    <message>
        <source>The project has no session “%1”.</source>
        <translation>Das Projekt hat keine Sitzung „%1“.</translation>
    </message>
    <message>
        <source>Write its name as the table “sessions” has it.</source>
        <translation>Schreiben Sie den Namen so wie in der Tabelle „sessions“.</translation>
    </message>
    <message>
        <source>The session “%1” has no one named “%2”.</source>
        <translation>In der Sitzung „%1“ heißt niemand „%2“.</translation>
    </message>
    <message>
        <source>Write the pair as the table “windows” has it.</source>
        <translation>Schreiben Sie das Paar so wie in der Tabelle „windows“.</translation>
    </message>
    <message>
        <source>“%1” stands for both people of the pair.</source>
        <translation>„%1“ steht für beide Personen des Paars.</translation>
    </message>
    <message>
        <source>Name two different people.</source>
        <translation>Nennen Sie zwei verschiedene Personen.</translation>
    </message>
    <message>
        <source>Write who gave the label in the column “coder”.</source>
        <translation>Tragen Sie in der Spalte „coder“ ein, wer das Label vergeben hat.</translation>
    </message>
    <message>
        <source>There are more coders than the limit of %1.</source>
        <translation>Es gibt mehr als die zulässigen %1 Kodierenden.</translation>
    </message>
    <message>
        <source>Check that the column “coder” holds their names.</source>
        <translation>Prüfen Sie, ob die Spalte „coder“ deren Namen enthält.</translation>
    </message>
    <message>
        <source>There are more different labels than the limit of %1.</source>
        <translation>Es gibt mehr als die zulässigen %1 verschiedenen Labels.</translation>
    </message>
    <message>
        <source>Put free text into a column “comment”.</source>
        <translation>Schreiben Sie Freitext in eine Spalte „comment“.</translation>
    </message>
    <message>
        <source>“%1” is no pattern&apos;s name, and becomes a code of its own.</source>
        <translation>„%1“ ist kein Name eines Musters und wird zu einem eigenen Code.</translation>
    </message>
    <message>
        <source>If it is misspelt, mend the file and add it again.</source>
        <translation>Ist es ein Schreibfehler, korrigieren Sie die Datei und fügen Sie sie erneut hinzu.</translation>
    </message>
    <message>
        <source>From %1 s to %2 s is no stretch of “%3”, which lasts %4 s.</source>
        <translation>%1 s bis %2 s ist kein Abschnitt der Sitzung „%3“, die %4 s dauert.</translation>
    </message>
    <message>
        <source>Write the start and the end in seconds of session time.</source>
        <translation>Geben Sie Beginn und Ende in Sekunden der Sitzungszeit an.</translation>
    </message>
    <message>
        <source>Line %1 has another label of “%2” for the same window.</source>
        <translation>Zeile %1 enthält für dasselbe Fenster ein anderes Label von „%2“.</translation>
    </message>
    <message>
        <source>Keep one of the two.</source>
        <translation>Behalten Sie nur eines von beiden.</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>Nichts davon</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>Nicht beurteilbar</translation>
    </message>
    <message>
        <source>The coder has no name.</source>
        <translation>Die kodierende Person hat keinen Namen.</translation>
    </message>
    <message>
        <source>“%1” has a meaning of its own in the results, and cannot name a coder.</source>
        <translation>„%1“ hat in den Ergebnissen eine eigene Bedeutung und ist als Name für Kodierende nicht möglich.</translation>
    </message>
    <message>
        <source>This file exists, and may hold someone&apos;s labels.</source>
        <translation>Diese Datei existiert bereits und enthält womöglich Labels.</translation>
    </message>
    <message>
        <source>Choose another name for the pack.</source>
        <translation>Wählen Sie einen anderen Namen für das Paket.</translation>
    </message>
    <message>
        <source>The pack cannot be written.</source>
        <translation>Das Paket lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>Check that the folder exists, and that you may write there.</source>
        <translation>Prüfen Sie, ob der Ordner existiert und Sie dort schreiben dürfen.</translation>
    </message>
    <message>
        <source>The pack is not one of this project&apos;s.</source>
        <translation>Das Paket stammt nicht aus diesem Projekt.</translation>
    </message>
    <message>
        <source>Merge it into the project that wrote it.</source>
        <translation>Führen Sie es mit dem Projekt zusammen, das es erstellt hat.</translation>
    </message>
    <message>
        <source>The sample has only %1 windows, since all others overlap one of them.</source>
        <translation>Die Stichprobe hat nur %1 Fenster, da sich alle anderen mit einem davon überlappen.</translation>
    </message>
    <message>
        <source>“%1” is too rare for an even share, and has %2 of the windows.</source>
        <translation>„%1“ ist zu selten für einen gleichen Anteil und stellt %2 der Fenster.</translation>
    </message>
    <message>
        <source>Windows of the sample with neither video nor sound: %1.</source>
        <translation>Fenster der Stichprobe ohne Video und Ton: %1.</translation>
    </message>
    <message>
        <source>There are no patterns to draw a sample from.</source>
        <translation>Es gibt keine Muster, aus denen sich eine Stichprobe ziehen ließe.</translation>
    </message>
    <message>
        <source>Analyse the project in full first.</source>
        <translation>Analysieren Sie das Projekt zuerst vollständig.</translation>
    </message>
    <message>
        <source>With %1 windows, the 95% interval of the accuracy spans at most ±%2 points. With %3 for each pattern, that of its precision spans at most ±%4.</source>
        <translation>Bei %1 Fenstern umfasst das 95-%-Intervall der Genauigkeit höchstens ±%2 Prozentpunkte. Bei %3 je Muster umfasst das seiner Präzision höchstens ±%4.</translation>
    </message>
    <message>
        <source>Share the windows among fewer.</source>
        <translation>Verteilen Sie die Fenster auf weniger Personen.</translation>
    </message>
    <message>
        <source>There is no place to unpack the clips: %1.</source>
        <translation>Es gibt keinen Platz zum Entpacken der Clips: %1.</translation>
    </message>
    <message>
        <source>Free some space, and try again.</source>
        <translation>Geben Sie Speicherplatz frei und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>There are no windows for “%1” to code.</source>
        <translation>Für „%1“ gibt es keine Fenster zu kodieren.</translation>
    </message>
    <message>
        <source>Draw a sample that has some for every coder.</source>
        <translation>Ziehen Sie eine Stichprobe, die für alle Kodierenden Fenster enthält.</translation>
    </message>
    <message>
        <source>The sample needs this file, which is missing.</source>
        <translation>Die Stichprobe benötigt diese Datei, doch sie fehlt.</translation>
    </message>
    <message>
        <source>Put it back, or locate it from its video in Explore.</source>
        <translation>Legen Sie sie zurück oder suchen Sie sie über ihr Video in „Erkunden“.</translation>
    </message>
    <message>
        <source>The file cannot be written (%1).</source>
        <translation>Die Datei lässt sich nicht schreiben (%1).</translation>
    </message>
    <message>
        <source>Check that the disk has room, and that you may write there.</source>
        <translation>Prüfen Sie, ob auf dem Datenträger Platz ist und Sie dort schreiben dürfen.</translation>
    </message>
    <message>
        <source>The folder cannot be created.</source>
        <translation>Der Ordner lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>Choose a place where you may write.</source>
        <translation>Wählen Sie einen Ort, an dem Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>This study is simulated. MURMR made all of it from seed %1, and no person was recorded.
truth.csv lists the planted phases in seconds, each with its mode of working.
No difference between the conditions was planted.
</source>
        <translation>Diese Studie ist simuliert. MURMR hat sie vollständig aus dem Seed %1 erzeugt; niemand wurde aufgenommen.
truth.csv listet die vorgegebenen Phasen in Sekunden auf, jeweils mit ihrer Arbeitsweise.
Zwischen den Bedingungen wurde kein Unterschied vorgegeben.
</translation>
    </message>
    <message>
        <source>The number of sessions</source>
        <translation>Die Anzahl der Sitzungen</translation>
    </message>
    <message>
        <source>The folder is not empty.</source>
        <translation>Der Ordner ist nicht leer.</translation>
    </message>
    <message>
        <source>Choose a new or an empty folder.</source>
        <translation>Wählen Sie einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>%1 cannot be %2 in a simulation.</source>
        <translation>%1 kann in einer Simulation nicht %2 sein.</translation>
    </message>
    <message>
        <source>Give a value from %1 to %2.</source>
        <translation>Geben Sie einen Wert von %1 bis %2 an.</translation>
    </message>
    <message>
        <source>The number of people</source>
        <translation>Die Anzahl der Personen</translation>
    </message>
    <message>
        <source>The duration in seconds</source>
        <translation>Die Dauer in Sekunden</translation>
    </message>
    <message>
        <source>The number of modes</source>
        <translation>Die Anzahl der Arbeitsweisen</translation>
    </message>
    <message>
        <source>The share of tracking loss</source>
        <translation>Der Anteil des Trackingverlusts</translation>
    </message>
    <message>
        <source>The sample rate</source>
        <translation>Die Abtastrate</translation>
    </message>
    <message>
        <source>The folder has no people&apos;s folders, and was passed over.</source>
        <translation>Der Ordner enthält keine Personenordner und wurde übersprungen.</translation>
    </message>
    <message>
        <source>If it is a session, import it on its own.</source>
        <translation>Ist er eine Sitzung, importieren Sie ihn einzeln.</translation>
    </message>
    <message>
        <source>Choose the folder of a study or a session. A session has a folder for each person, with files such as speech.csv, gaze.csv, pose.csv or audio.wav.</source>
        <translation>Wählen Sie den Ordner einer Studie oder Sitzung. Eine Sitzung hat für jede Person einen Ordner mit Dateien wie speech.csv, gaze.csv, pose.csv oder audio.wav.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>The folder holds no recordings.</source>
        <translation>Der Ordner enthält keine Aufnahmen.</translation>
    </message>
    <message>
        <source>This session has the same name as %1.</source>
        <translation>Diese Sitzung hat denselben Namen wie %1.</translation>
    </message>
    <message>
        <source>Rename one of the folders.</source>
        <translation>Benennen Sie einen der Ordner um.</translation>
    </message>
    <message>
        <source>It has no ANNOTATION_DOCUMENT.</source>
        <translation>Sie enthält kein ANNOTATION_DOCUMENT.</translation>
    </message>
    <message>
        <source>This is not a whole ELAN file: %1</source>
        <translation>Dies ist keine vollständige ELAN-Datei: %1</translation>
    </message>
    <message>
        <source>Save it again from ELAN.</source>
        <translation>Speichern Sie sie erneut aus ELAN.</translation>
    </message>
    <message>
        <source>Annotations without a time were dropped: %1.</source>
        <translation>Annotationen ohne Zeitangabe wurden verworfen: %1.</translation>
    </message>
    <message>
        <source>Its times are not in milliseconds.</source>
        <translation>Ihre Zeiten sind nicht in Millisekunden angegeben.</translation>
    </message>
    <message>
        <source>“%1” is not a time.</source>
        <translation>„%1“ ist keine Zeitangabe.</translation>
    </message>
    <message>
        <source>“%1” is not a label.</source>
        <translation>„%1“ ist kein Label.</translation>
    </message>
    <message>
        <source>Write the start, the end and the text, with tabs between them.</source>
        <translation>Schreiben Sie Beginn, Ende und Text, getrennt durch Tabulatoren.</translation>
    </message>
    <message>
        <source>“%1” is not a line of RTTM.</source>
        <translation>„%1“ ist keine RTTM-Zeile.</translation>
    </message>
    <message>
        <source>Write it as: SPEAKER recording 1 start duration &lt;NA&gt; &lt;NA&gt; name &lt;NA&gt; &lt;NA&gt;</source>
        <translation>Schreiben Sie sie so: SPEAKER Aufnahme 1 Beginn Dauer &lt;NA&gt; &lt;NA&gt; Name &lt;NA&gt; &lt;NA&gt;</translation>
    </message>
    <message>
        <source>Of the file&apos;s %1 recordings, “%2” was read.</source>
        <translation>Von den %1 Aufnahmen der Datei wurde „%2“ gelesen.</translation>
    </message>
    <message>
        <source>The file has several recordings, and none is named as this session is: %1.</source>
        <translation>Die Datei enthält mehrere Aufnahmen, und keine heißt wie diese Sitzung: %1.</translation>
    </message>
    <message>
        <source>Name the one to read in session.json, as in {&quot;recording&quot;: &quot;%1&quot;}.</source>
        <translation>Nennen Sie die zu lesende in session.json, etwa {&quot;recording&quot;: &quot;%1&quot;}.</translation>
    </message>
    <message>
        <source>The file ends early or is no TextGrid from here on.</source>
        <translation>Die Datei endet vorzeitig oder ist ab hier kein TextGrid.</translation>
    </message>
    <message>
        <source>Save it again from Praat, as a text file.</source>
        <translation>Speichern Sie sie erneut aus Praat, als Textdatei.</translation>
    </message>
    <message>
        <source>The tier “%1” holds points, not intervals, and was passed over.</source>
        <translation>Die Annotationsspur „%1“ enthält Punkte statt Intervalle und wurde übersprungen.</translation>
    </message>
    <message>
        <source>Export the streams of speech, gaze and pose as CSV.</source>
        <translation>Exportieren Sie die Datenströme für Sprechen, Blick und Pose als CSV.</translation>
    </message>
    <message>
        <source>This is not an XDF file.</source>
        <translation>Dies ist keine XDF-Datei.</translation>
    </message>
    <message>
        <source>The file is cut off or damaged; everything before that was kept.</source>
        <translation>Die Datei ist abgeschnitten oder beschädigt; alles davor wurde übernommen.</translation>
    </message>
    <message>
        <source>Check that it was copied whole.</source>
        <translation>Prüfen Sie, ob sie vollständig kopiert wurde.</translation>
    </message>
    <message>
        <source>The chunk that ends at byte %1 is damaged.</source>
        <translation>Der Block, der bei Byte %1 endet, ist beschädigt.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 streams, or of %2 MB of samples as text.</source>
        <translation>Die Datei überschreitet die Obergrenze von %1 Datenströmen oder von %2 MB Messwerten als Text.</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Sprechen</translation>
    </message>
    <message>
        <source>Gaze on objects</source>
        <translation>Blick auf Objekte</translation>
    </message>
    <message>
        <source>Gaze rays</source>
        <translation>Blickstrahlen</translation>
    </message>
    <message>
        <source>Head pose</source>
        <translation>Kopfpose</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>as the header says</source>
        <translation>laut Kopfzeile</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation>Millisekunden</translation>
    </message>
    <message>
        <source>microseconds</source>
        <translation>Mikrosekunden</translation>
    </message>
    <message>
        <source>nanoseconds</source>
        <translation>Nanosekunden</translation>
    </message>
    <message>
        <source>.NET ticks</source>
        <translation>.NET-Ticks</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>spreadsheet dates</source>
        <translation>Datumswerte (Tabellenkalkulation)</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Annotationsspur</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>Gültig</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Area of interest</source>
        <translation>Area of Interest</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Position %1</translation>
    </message>
    <message>
        <source>Quaternion %1</source>
        <translation>Quaternion %1</translation>
    </message>
    <message>
        <source>Euler angle about %1</source>
        <translation>Eulerwinkel um %1</translation>
    </message>
    <message>
        <source>Origin %1</source>
        <translation>Ursprung %1</translation>
    </message>
    <message>
        <source>Direction %1</source>
        <translation>Richtung %1</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Gierwinkel</translation>
    </message>
    <message>
        <source>Yaw of the other eye</source>
        <translation>Gierwinkel des anderen Auges</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Nickwinkel</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Size %1</source>
        <translation>Größe %1</translation>
    </message>
    <message>
        <source>Half size %1</source>
        <translation>Halbe Größe %1</translation>
    </message>
    <message>
        <source>Least %1</source>
        <translation>Minimum %1</translation>
    </message>
    <message>
        <source>Greatest %1</source>
        <translation>Maximum %1</translation>
    </message>
    <message>
        <source>“%1” has no meaning at this place in a profile.</source>
        <translation>„%1“ hat an dieser Stelle eines Profils keine Bedeutung.</translation>
    </message>
    <message>
        <source>Write one of: %1.</source>
        <translation>Schreiben Sie einen dieser Werte: %1.</translation>
    </message>
    <message>
        <source>The profile has no streams.</source>
        <translation>Das Profil hat keine Datenströme.</translation>
    </message>
    <message>
        <source>List them under “streams”, each with its “kind” and “columns”.</source>
        <translation>Führen Sie sie unter „streams“ auf, jeweils mit „kind“ und „columns“.</translation>
    </message>
    <message>
        <source>“%1” is none of the session&apos;s people, and was passed over.</source>
        <translation>„%1“ ist keine Person der Sitzung und wurde übersprungen.</translation>
    </message>
    <message>
        <source>Under “people”, write one of: %1.</source>
        <translation>Schreiben Sie unter „people“ einen dieser Namen: %1.</translation>
    </message>
    <message>
        <source>The file was left out, as asked.</source>
        <translation>Die Datei wurde wie gewünscht ausgelassen.</translation>
    </message>
    <message>
        <source>The folder holds no one&apos;s speech, gaze, pose, sound or video.</source>
        <translation>Der Ordner enthält von niemandem Sprech-, Blick-, Posen-, Ton- oder Videodaten.</translation>
    </message>
    <message>
        <source>Give each person a folder with their files.</source>
        <translation>Legen Sie für jede Person einen Ordner mit ihren Dateien an.</translation>
    </message>
    <message>
        <source>It was passed over, as other files hold that stream.</source>
        <translation>Dies wurde übersprungen, da andere Dateien diesen Datenstrom enthalten.</translation>
    </message>
    <message>
        <source>The file is no one person&apos;s, and was passed over.</source>
        <translation>Die Datei gehört zu keiner bestimmten Person und wurde übersprungen.</translation>
    </message>
    <message>
        <source>If it is from a headset, move it to its wearer&apos;s folder.</source>
        <translation>Stammt sie von einem Headset, verschieben Sie sie in den Ordner der Person, die es trug.</translation>
    </message>
    <message>
        <source>The person has no stream.</source>
        <translation>Die Person hat keinen Datenstrom.</translation>
    </message>
    <message>
        <source>Add their files, or remove their folder.</source>
        <translation>Fügen Sie ihre Dateien hinzu oder entfernen Sie ihren Ordner.</translation>
    </message>
    <message>
        <source>The gaze rays turn with the head, and without its rotation they cannot be placed in the room.</source>
        <translation>Die Blickstrahlen drehen sich mit dem Kopf und lassen sich ohne dessen Rotation nicht im Raum verorten.</translation>
    </message>
    <message>
        <source>Add a pose table with the head&apos;s whole rotation, on the same clock.</source>
        <translation>Fügen Sie eine Posentabelle mit der vollständigen Kopfrotation hinzu, nach derselben Uhr.</translation>
    </message>
    <message>
        <source>The gaze rays start %1 m from the head, so the two are not in one space.</source>
        <translation>Die Blickstrahlen beginnen %1 m vom Kopf entfernt; beide liegen also nicht im selben Koordinatensystem.</translation>
    </message>
    <message>
        <source>Log both in world space; as they stand, one of them is misplaced.</source>
        <translation>Zeichnen Sie beide in Weltkoordinaten auf; derzeit ist eines von beiden falsch platziert.</translation>
    </message>
    <message>
        <source>No line names %1, who therefore counts as silent.</source>
        <translation>Keine Zeile nennt %1; die Person gilt daher als schweigend.</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>Der Ordner lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Check that it is there and that you may read it.</source>
        <translation>Prüfen Sie, ob er vorhanden ist und Sie ihn lesen dürfen.</translation>
    </message>
    <message>
        <source>This file and “%1” hold the same stream of %2 for the same time.</source>
        <translation>Diese Datei und „%1“ enthalten denselben Datenstrom von %2 für dieselbe Zeit.</translation>
    </message>
    <message>
        <source>If the clock restarted between them, add the time of the restart to the later file&apos;s times. Otherwise move one of them out of the session&apos;s folder.</source>
        <translation>Wurde die Uhr dazwischen neu gestartet, addieren Sie den Zeitpunkt des Neustarts zu den Zeiten der späteren Datei. Verschieben Sie andernfalls eine der beiden aus dem Sitzungsordner.</translation>
    </message>
    <message>
        <source>For %1, “%2” was read in place of this file.</source>
        <translation>Für %1 wurde „%2“ anstelle dieser Datei gelesen.</translation>
    </message>
    <message>
        <source>To use this one, move the other out of the session&apos;s folder.</source>
        <translation>Um diese zu verwenden, verschieben Sie die andere aus dem Sitzungsordner.</translation>
    </message>
    <message>
        <source>It was passed over.</source>
        <translation>Dies wurde übersprungen.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Stream “%1”: %2</source>
        <translation>Datenstrom „%1“: %2</translation>
    </message>
    <message>
        <source>These streams hold no speech, gaze or pose, and were passed over: %1.</source>
        <translation>Diese Datenströme enthalten keine Sprech-, Blick- oder Posendaten und wurden übersprungen: %1.</translation>
    </message>
    <message>
        <source>“%1” is mapped to “%2”, who is not in this session.</source>
        <translation>„%1“ ist „%2“ zugeordnet, doch diese Person gehört nicht zur Sitzung.</translation>
    </message>
    <message>
        <source>Under “speakers”, choose one of: %1.</source>
        <translation>Wählen Sie unter „speakers“ einen dieser Namen: %1.</translation>
    </message>
    <message>
        <source>The session has %1 people, more than the limit of %2.</source>
        <translation>Die Sitzung hat %1 Personen, mehr als die zulässigen %2.</translation>
    </message>
    <message>
        <source>Split the group. If this is a study, give each session&apos;s people a folder each.</source>
        <translation>Teilen Sie die Gruppe auf. Ist dies eine Studie, legen Sie in jeder Sitzung für jede Person einen Ordner an.</translation>
    </message>
    <message>
        <source>Move what is no recording out of its folder.</source>
        <translation>Verschieben Sie alles, was keine Aufnahme ist, aus ihrem Ordner.</translation>
    </message>
    <message>
        <source>The spreadsheet was passed over.</source>
        <translation>Die Tabellenkalkulationsdatei wurde übersprungen.</translation>
    </message>
    <message>
        <source>If it holds a stream, save it as CSV.</source>
        <translation>Enthält sie einen Datenstrom, speichern Sie sie als CSV.</translation>
    </message>
    <message>
        <source>%1 files that are no part of a recording were passed over, such as “%2”.</source>
        <translation>%1 Dateien, die zu keiner Aufnahme gehören, wurden übersprungen, etwa „%2“.</translation>
    </message>
    <message>
        <source>This is no part of a recording, and was passed over.</source>
        <translation>Dies gehört zu keiner Aufnahme und wurde übersprungen.</translation>
    </message>
    <message>
        <source>It is not clear whose speech or gaze these tiers hold: %1.</source>
        <translation>Es ist unklar, wessen Sprech- oder Blickdaten diese Annotationsspuren enthalten: %1.</translation>
    </message>
    <message>
        <source>It is not clear which people these speakers are: %1.</source>
        <translation>Es ist unklar, welche Personen diese Sprechenden sind: %1.</translation>
    </message>
    <message>
        <source>Map each in session.json, as in {&quot;speakers&quot;: {&quot;%1&quot;: {&quot;person&quot;: &quot;%2&quot;, &quot;stream&quot;: &quot;gaze&quot;}}}; the stream is speech or gaze, and null leaves a tier out.</source>
        <translation>Ordnen Sie jede in session.json zu, etwa {&quot;speakers&quot;: {&quot;%1&quot;: {&quot;person&quot;: &quot;%2&quot;, &quot;stream&quot;: &quot;gaze&quot;}}}; der Datenstrom ist speech oder gaze, und null lässt eine Spur aus.</translation>
    </message>
    <message>
        <source>Map each in session.json, as in {&quot;speakers&quot;: {&quot;%1&quot;: &quot;%2&quot;}}; null leaves a speaker out.</source>
        <translation>Ordnen Sie alle in session.json zu, etwa {&quot;speakers&quot;: {&quot;%1&quot;: &quot;%2&quot;}}; null lässt einen Namen aus.</translation>
    </message>
    <message>
        <source>The people are %1.</source>
        <translation>Die Personen sind %1.</translation>
    </message>
    <message>
        <source>The speaker “%1” has a value that cannot be used.</source>
        <translation>Der Sprechername „%1“ hat einen unbrauchbaren Wert.</translation>
    </message>
    <message>
        <source>Write a person&apos;s name, null, or {&quot;person&quot;: &quot;A&quot;, &quot;stream&quot;: &quot;gaze&quot;}.</source>
        <translation>Schreiben Sie den Namen einer Person, null oder {&quot;person&quot;: &quot;A&quot;, &quot;stream&quot;: &quot;gaze&quot;}.</translation>
    </message>
    <message>
        <source>“speakers” does not map names to people.</source>
        <translation>„speakers“ ist keine Zuordnung von Namen zu Personen.</translation>
    </message>
    <message>
        <source>Write it as {&quot;SPEAKER_00&quot;: &quot;A&quot;}.</source>
        <translation>Schreiben Sie es so: {&quot;SPEAKER_00&quot;: &quot;A&quot;}.</translation>
    </message>
    <message>
        <source>The file is empty, and was passed over.</source>
        <translation>Die Datei ist leer und wurde übersprungen.</translation>
    </message>
    <message>
        <source>If it should hold a stream, copy or export it again.</source>
        <translation>Sollte sie einen Datenstrom enthalten, kopieren oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 speakers or tiers.</source>
        <translation>Die Datei hat mehr als die zulässigen %1 Sprechenden oder Annotationsspuren.</translation>
    </message>
    <message>
        <source>Keep those of this session.</source>
        <translation>Behalten Sie nur die dieser Sitzung.</translation>
    </message>
    <message>
        <source>As seconds, a typical row would last %1 and the last would end at %2.</source>
        <translation>Als Sekunden gelesen, würde eine typische Zeile %1 dauern und die letzte bei %2 enden.</translation>
    </message>
    <message>
        <source>Rows that do not end after they start were dropped: %1.</source>
        <translation>Zeilen, deren Ende nicht nach ihrem Beginn liegt, wurden verworfen: %1.</translation>
    </message>
    <message>
        <source>If they matter, correct their times.</source>
        <translation>Falls sie wichtig sind, korrigieren Sie ihre Zeiten.</translation>
    </message>
    <message>
        <source>The file names more than the limit of %1 objects.</source>
        <translation>Die Datei nennt mehr als die zulässigen %1 Objekte.</translation>
    </message>
    <message>
        <source>Check that the column holds names, not places or serial numbers.</source>
        <translation>Prüfen Sie, ob die Spalte Namen enthält und keine Orte oder laufenden Nummern.</translation>
    </message>
    <message>
        <source>Every row has the same time.</source>
        <translation>Alle Zeilen haben dieselbe Zeit.</translation>
    </message>
    <message>
        <source>A spreadsheet rounds long time stamps when it saves them; use the file as the headset wrote it.</source>
        <translation>Eine Tabellenkalkulation rundet lange Zeitstempel beim Speichern; verwenden Sie die Datei so, wie das Headset sie geschrieben hat.</translation>
    </message>
    <message>
        <source>As seconds, the samples would be %1 s apart and span %2 hours.</source>
        <translation>Als Sekunden gelesen, lägen die Messwerte %1 s auseinander und umfassten %2 Stunden.</translation>
    </message>
    <message>
        <source>As read, the samples would be only %1 s apart.</source>
        <translation>So gelesen, lägen die Messwerte nur %1 s auseinander.</translation>
    </message>
    <message>
        <source>The times are whole seconds, so the samples of each second were spread over it.</source>
        <translation>Die Zeiten sind ganze Sekunden, daher wurden die Messwerte jeder Sekunde über diese verteilt.</translation>
    </message>
    <message>
        <source>Log fractions of a second if you can.</source>
        <translation>Zeichnen Sie nach Möglichkeit Sekundenbruchteile auf.</translation>
    </message>
    <message>
        <source>The unit of the positions is unclear. As metres, they would lie at a height of %1 m and spread over %2 m.</source>
        <translation>Die Einheit der Positionen ist unklar. Als Meter gelesen, lägen sie in %1 m Höhe und verteilten sich über %2 m.</translation>
    </message>
    <message>
        <source>End the columns&apos; names in their unit, as in x_mm (m, cm or mm), or give a profile with a “length_unit”.</source>
        <translation>Hängen Sie die Einheit an die Spaltennamen an, etwa x_mm (m, cm oder mm), oder geben Sie ein Profil mit „length_unit“ an.</translation>
    </message>
    <message>
        <source>The table has no valid sample, so its stream is missing.</source>
        <translation>Die Tabelle hat keinen gültigen Messwert, daher fehlt ihr Datenstrom.</translation>
    </message>
    <message>
        <source>Check that tracking was on, and that the file was copied whole.</source>
        <translation>Prüfen Sie, ob das Tracking eingeschaltet war und die Datei vollständig kopiert wurde.</translation>
    </message>
    <message>
        <source>Samples without tracking count as gaps: %1.</source>
        <translation>Messwerte ohne Tracking zählen als Lücken: %1.</translation>
    </message>
    <message>
        <source>Jumps in time of over a minute are gaps: %1. The longest is %2 s, after %3 s.</source>
        <translation>Zeitsprünge von über einer Minute sind Lücken: %1. Der längste beträgt %2 s, nach %3 s.</translation>
    </message>
    <message>
        <source>Rows that repeat a time stamp were averaged: %1.</source>
        <translation>Zeilen mit wiederholtem Zeitstempel wurden gemittelt: %1.</translation>
    </message>
    <message>
        <source>Rows stamped before the row above them were sorted in: %1.</source>
        <translation>Zeilen mit früherem Zeitstempel als die Zeile darüber wurden einsortiert: %1.</translation>
    </message>
    <message>
        <source>The clock restarts here: the time falls from %1 s to %2 s.</source>
        <translation>Hier startet die Uhr neu: Die Zeit fällt von %1 s auf %2 s.</translation>
    </message>
    <message>
        <source>Align the rows from here on by adding the time of the restart to them, or move them to a session of their own.</source>
        <translation>Addieren Sie zu den Zeilen ab hier den Zeitpunkt des Neustarts oder verschieben Sie sie in eine eigene Sitzung.</translation>
    </message>
    <message>
        <source>The unit of the times is unclear.</source>
        <translation>Die Einheit der Zeiten ist unklar.</translation>
    </message>
    <message>
        <source>End the columns&apos; names in their unit, as in time_ms (s, ms, us, ns or ticks), or give a profile with a “time_unit”.</source>
        <translation>Hängen Sie die Einheit an die Spaltennamen an, etwa time_ms (s, ms, us, ns oder ticks), oder geben Sie ein Profil mit „time_unit“ an.</translation>
    </message>
    <message>
        <source>Labels of pauses or noises, such as (.) or [laughs], are no speech: %1.</source>
        <translation>Labels für Pausen oder Geräusche wie (.) oder [laughs] zählen nicht als Sprechen: %1.</translation>
    </message>
    <message>
        <source>%1: %2 entries over %3, from %4 s</source>
        <translation>%1: %2 Einträge über %3, ab %4 s</translation>
    </message>
    <message>
        <source>Objects: %1</source>
        <translation>Objekte: %1</translation>
    </message>
    <message>
        <source>Two of the profile&apos;s axes lie along one line.</source>
        <translation>Zwei Achsen des Profils liegen auf einer Geraden.</translation>
    </message>
    <message>
        <source>Choose one of right and left, one of up and down, and one of forward and back.</source>
        <translation>Wählen Sie je einmal rechts oder links, oben oder unten sowie vorn oder hinten.</translation>
    </message>
    <message>
        <source>The head&apos;s rotation was left out: its angles are so small that they may be radians, or a quaternion without its w.</source>
        <translation>Die Kopfrotation wurde ausgelassen: Ihre Winkel sind so klein, dass sie im Bogenmaß vorliegen oder ein Quaternion ohne w sein könnten.</translation>
    </message>
    <message>
        <source>End the columns&apos; names in their unit, as in yaw_deg or yaw_rad.</source>
        <translation>Hängen Sie die Einheit an die Spaltennamen an, etwa yaw_deg oder yaw_rad.</translation>
    </message>
    <message>
        <source>The head&apos;s rotation was left out: its quaternion has no w.</source>
        <translation>Die Kopfrotation wurde ausgelassen: Ihrem Quaternion fehlt w.</translation>
    </message>
    <message>
        <source>Log all four of its parts.</source>
        <translation>Zeichnen Sie alle vier Komponenten auf.</translation>
    </message>
    <message>
        <source>The head&apos;s rotation was left out: by the profile the head would mostly lie on its side.</source>
        <translation>Die Kopfrotation wurde ausgelassen: Laut Profil läge der Kopf meist auf der Seite.</translation>
    </message>
    <message>
        <source>For this model of headset, give a profile with its “face_forward” and “face_up”.</source>
        <translation>Geben Sie für dieses Headset-Modell ein Profil mit „face_forward“ und „face_up“ an.</translation>
    </message>
    <message>
        <source>Several columns are called “%1”.</source>
        <translation>Mehrere Spalten heißen „%1“.</translation>
    </message>
    <message>
        <source>Rename those that should not be read.</source>
        <translation>Benennen Sie diejenigen um, die nicht gelesen werden sollen.</translation>
    </message>
    <message>
        <source>The times are dates only as %1, and were read so.</source>
        <translation>Die Zeiten ergeben nur als %1 ein Datum und wurden so gelesen.</translation>
    </message>
    <message>
        <source>“%1” in the column “%2” cannot be read as a number.</source>
        <translation>„%1“ in der Spalte „%2“ lässt sich nicht als Zahl lesen.</translation>
    </message>
    <message>
        <source>Write it as in 1234.5, without thousands separators, or leave the cell empty.</source>
        <translation>Schreiben Sie den Wert wie 1234.5, ohne Tausendertrennzeichen, oder lassen Sie die Zelle leer.</translation>
    </message>
    <message>
        <source>“%1” is too large to be a time.</source>
        <translation>„%1“ ist zu groß für eine Zeitangabe.</translation>
    </message>
    <message>
        <source>The date “%1” may have its day or its month first.</source>
        <translation>Im Datum „%1“ kann der Tag oder der Monat zuerst stehen.</translation>
    </message>
    <message>
        <source>Give a profile with a “day_order”, or write dates as in 2021-06-03.</source>
        <translation>Geben Sie ein Profil mit „day_order“ an oder schreiben Sie Datumsangaben wie 2021-06-03.</translation>
    </message>
    <message>
        <source>“%1” in the column “%2” cannot be read as a time.</source>
        <translation>„%1“ in der Spalte „%2“ lässt sich nicht als Zeit lesen.</translation>
    </message>
    <message>
        <source>Write it as in 1234.5 without thousands separators, 20:34.5 or 2021-06-03 20:10:02.5.</source>
        <translation>Schreiben Sie den Wert wie 1234.5 ohne Tausendertrennzeichen, 20:34.5 oder 2021-06-03 20:10:02.5.</translation>
    </message>
    <message>
        <source>It is unclear whether “%1” in the column “%2” means valid.</source>
        <translation>Es ist unklar, ob „%1“ in der Spalte „%2“ gültig bedeutet.</translation>
    </message>
    <message>
        <source>Write 1 or 0, or give a profile with “valid_values”.</source>
        <translation>Schreiben Sie 1 oder 0, oder geben Sie ein Profil mit „valid_values“ an.</translation>
    </message>
    <message>
        <source>The shape “%1” is unknown.</source>
        <translation>Die Form „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>Write box or sphere.</source>
        <translation>Schreiben Sie box oder sphere.</translation>
    </message>
    <message>
        <source>Rows without an object&apos;s name were dropped: %1.</source>
        <translation>Zeilen ohne Objektnamen wurden verworfen: %1.</translation>
    </message>
    <message>
        <source>Rows without a place or a size hide their object until its next row: %1.</source>
        <translation>Zeilen ohne Ort oder Größe blenden ihr Objekt bis zu seiner nächsten Zeile aus: %1.</translation>
    </message>
    <message>
        <source>Keep those that people may look at together.</source>
        <translation>Behalten Sie nur die, die gemeinsam betrachtet werden könnten.</translation>
    </message>
    <message>
        <source>As seconds, an object would still move at %1.</source>
        <translation>Als Sekunden gelesen, würde sich ein Objekt noch bei %1 bewegen.</translation>
    </message>
    <message>
        <source>This %1 table places gaze in the wearer&apos;s camera image, with neither objects nor a head pose, so it cannot be compared between people.</source>
        <translation>Diese Tabelle (%1) verortet den Blick im eigenen Kamerabild, ohne Objekte und Kopfpose; er lässt sich daher nicht zwischen Personen vergleichen.</translation>
    </message>
    <message>
        <source>Export the gaze on named areas as time,object.</source>
        <translation>Exportieren Sie den Blick auf benannte Bereiche als time,object.</translation>
    </message>
    <message>
        <source>This %1 table does not name its surface, and can hold several recordings at once.</source>
        <translation>Diese Tabelle (%1) nennt ihre Fläche nicht und kann mehrere Aufnahmen zugleich enthalten.</translation>
    </message>
    <message>
        <source>Save each recording&apos;s rows as time,object, with the surface&apos;s name where gaze is on it.</source>
        <translation>Speichern Sie die Zeilen jeder Aufnahme als time,object, mit dem Namen der Fläche, wo der Blick auf ihr liegt.</translation>
    </message>
    <message>
        <source>This %1 table has starts and stops in rows of their own.</source>
        <translation>Diese Tabelle (%1) führt Beginn und Ende in getrennten Zeilen.</translation>
    </message>
    <message>
        <source>Export the aggregated events instead.</source>
        <translation>Exportieren Sie stattdessen die aggregierten Ereignisse.</translation>
    </message>
    <message>
        <source>This %1 table has an origin of its own, which drifts.</source>
        <translation>Diese Tabelle (%1) hat einen eigenen Ursprung, der driftet.</translation>
    </message>
    <message>
        <source>Use the closed-loop trajectory instead.</source>
        <translation>Verwenden Sie stattdessen die Closed-Loop-Trajektorie.</translation>
    </message>
    <message>
        <source>The table looks like a stream (%1), but its layout is unknown.</source>
        <translation>Die Tabelle sieht nach einem Datenstrom aus (%1), doch ihr Aufbau ist unbekannt.</translation>
    </message>
    <message>
        <source>Map its columns in the app, give a profile with --profile, or move it out of the session&apos;s folder.</source>
        <translation>Ordnen Sie ihre Spalten in der App zu, geben Sie mit --profile ein Profil an oder verschieben Sie sie aus dem Sitzungsordner.</translation>
    </message>
    <message>
        <source>The file holds no speech, gaze or pose, and was passed over.</source>
        <translation>Die Datei enthält keine Sprech-, Blick- oder Posendaten und wurde übersprungen.</translation>
    </message>
    <message>
        <source>Rows without a time were dropped: %1.</source>
        <translation>Zeilen ohne Zeitangabe wurden verworfen: %1.</translation>
    </message>
    <message>
        <source>If they matter, fill it in.</source>
        <translation>Falls sie wichtig sind, tragen Sie die Zeit nach.</translation>
    </message>
    <message>
        <source>No row has all of its times.</source>
        <translation>Keine Zeile hat alle ihre Zeitangaben.</translation>
    </message>
    <message>
        <source>Fill them in, or export the table again.</source>
        <translation>Tragen Sie sie nach oder exportieren Sie die Tabelle erneut.</translation>
    </message>
    <message>
        <source>The table has no rows.</source>
        <translation>Die Tabelle hat keine Zeilen.</translation>
    </message>
    <message>
        <source>If that is a failed export, remove the file, so that the stream counts as missing rather than as nothing happening.</source>
        <translation>Ist der Export fehlgeschlagen, entfernen Sie die Datei, damit der Datenstrom als fehlend gilt und nicht als ereignislos.</translation>
    </message>
    <message>
        <source>By its name the table tracks something else, and was passed over.</source>
        <translation>Ihrem Namen nach erfasst die Tabelle etwas anderes; sie wurde übersprungen.</translation>
    </message>
    <message>
        <source>If it is the head&apos;s track, call it pose.csv.</source>
        <translation>Ist es die Trajektorie des Kopfes, nennen Sie sie pose.csv.</translation>
    </message>
    <message>
        <source>The table lacks the columns: %1.</source>
        <translation>Der Tabelle fehlen die Spalten: %1.</translation>
    </message>
    <message>
        <source>The table has no header.</source>
        <translation>Die Tabelle hat keine Kopfzeile.</translation>
    </message>
    <message>
        <source>The columns are not enough for the stream, or are not the stream that the file is named for.</source>
        <translation>Die Spalten reichen für den Datenstrom nicht aus oder passen nicht zu dem, nach dem die Datei benannt ist.</translation>
    </message>
    <message>
        <source>Name the columns in the first row, map them in the app, or give a profile with --profile.</source>
        <translation>Benennen Sie die Spalten in der ersten Zeile, ordnen Sie sie in der App zu oder geben Sie mit --profile ein Profil an.</translation>
    </message>
    <message>
        <source>A quotation mark is opened here and never closed.</source>
        <translation>Hier wird ein Anführungszeichen geöffnet und nie geschlossen.</translation>
    </message>
    <message>
        <source>Close it, or remove it.</source>
        <translation>Schließen oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>The row has %1 fields, but the header names %2 columns.</source>
        <translation>Die Zeile hat %1 Felder, doch die Kopfzeile nennt %2 Spalten.</translation>
    </message>
    <message>
        <source>If numbers have decimal commas, as Unity writes them on a German or French system, they cannot be told from separators: log with CultureInfo.InvariantCulture, or separate fields with semicolons. Names with commas need quotation marks.</source>
        <translation>Dezimalkommas, wie Unity sie auf einem deutschen oder französischen System schreibt, sind nicht von Trennzeichen zu unterscheiden: Zeichnen Sie mit CultureInfo.InvariantCulture auf oder trennen Sie die Felder mit Semikolons. Namen mit Kommas brauchen Anführungszeichen.</translation>
    </message>
    <message>
        <source>Name every column, and put quotation marks around names that hold the separator.</source>
        <translation>Benennen Sie jede Spalte und setzen Sie Namen, die das Trennzeichen enthalten, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Split the session, or keep fewer samples a second.</source>
        <translation>Teilen Sie die Sitzung auf oder behalten Sie weniger Messwerte pro Sekunde.</translation>
    </message>
    <message>
        <source>Rows of totals were left out: %1.</source>
        <translation>Summenzeilen wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>The row has more than the limit of %1 columns.</source>
        <translation>Die Zeile hat mehr als die zulässigen %1 Spalten.</translation>
    </message>
    <message>
        <source>Leave out the columns that are not needed.</source>
        <translation>Lassen Sie nicht benötigte Spalten weg.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Dies ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>JSON has straight double quotes, decimal points, no comments, and no comma after a last item.</source>
        <translation>JSON hat gerade doppelte Anführungszeichen, Dezimalpunkte, keine Kommentare und kein Komma nach dem letzten Element.</translation>
    </message>
    <message>
        <source>The file holds a list, not keys with values.</source>
        <translation>Die Datei enthält eine Liste statt Schlüssel mit Werten.</translation>
    </message>
    <message>
        <source>Put its content between { and }.</source>
        <translation>Setzen Sie ihren Inhalt zwischen { und }.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>Die Datei lässt sich nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>Die Datei ist größer als die zulässigen %1 MB.</translation>
    </message>
    <message>
        <source>Split it, or leave out what is not needed.</source>
        <translation>Teilen Sie sie auf oder lassen Sie Unnötiges weg.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 MB.</source>
        <translation>Die Zeile ist länger als die zulässigen %1 MB.</translation>
    </message>
    <message>
        <source>Check that the file is text, with one row on each line.</source>
        <translation>Prüfen Sie, ob es eine Textdatei mit einem Datensatz je Zeile ist.</translation>
    </message>
    <message>
        <source>The file cannot be read to its end: %1.</source>
        <translation>Die Datei lässt sich nicht bis zum Ende lesen: %1.</translation>
    </message>
    <message>
        <source>Copy it again from where it came.</source>
        <translation>Kopieren Sie sie erneut von ihrer Quelle.</translation>
    </message>
    <message>
        <source>The name “%1” is not in UTF-8.</source>
        <translation>Der Name „%1“ ist nicht in UTF-8 kodiert.</translation>
    </message>
    <message>
        <source>Save the file again as UTF-8; a spreadsheet calls that “CSV UTF-8”.</source>
        <translation>Speichern Sie die Datei erneut als UTF-8; in einer Tabellenkalkulation heißt das „CSV UTF-8“.</translation>
    </message>
    <message>
        <source>The last line is cut off, and was left out.</source>
        <translation>Die letzte Zeile ist abgeschnitten und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Everything before it was kept; check that the file was copied whole.</source>
        <translation>Alles davor wurde übernommen; prüfen Sie, ob die Datei vollständig kopiert wurde.</translation>
    </message>
    <message>
        <source>The video has no frame with a time stamp.</source>
        <translation>Das Video hat kein Einzelbild mit Zeitstempel.</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>Die Datei lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Check that it is still there, and that you may read it.</source>
        <translation>Prüfen Sie, ob sie noch vorhanden ist und Sie sie lesen dürfen.</translation>
    </message>
    <message>
        <source>The file cannot be read as sound or video (%1).</source>
        <translation>Die Datei lässt sich nicht als Ton oder Video lesen (%1).</translation>
    </message>
    <message>
        <source>Copy it from the device again, or convert it to MP4 or WAV.</source>
        <translation>Kopieren Sie sie erneut vom Gerät oder wandeln Sie sie in MP4 oder WAV um.</translation>
    </message>
    <message>
        <source>The file has neither sound nor video.</source>
        <translation>Die Datei enthält weder Ton noch Video.</translation>
    </message>
    <message>
        <source>Check that the end of the session is not missing.</source>
        <translation>Prüfen Sie, ob das Ende der Sitzung fehlt.</translation>
    </message>
    <message>
        <source>The file breaks off at %1 of %2. Everything before that is kept.</source>
        <translation>Die Datei bricht bei %1 von %2 ab. Alles davor wird übernommen.</translation>
    </message>
    <message>
        <source>The WAV header was never finished. All %1 of sound in the file is kept.</source>
        <translation>Der WAV-Header wurde nie abgeschlossen. Der gesamte Ton der Datei (%1) wird übernommen.</translation>
    </message>
    <message>
        <source>The file has no picture.</source>
        <translation>Die Datei hat kein Bild.</translation>
    </message>
    <message>
        <source>The file has no sound.</source>
        <translation>Die Datei hat keinen Ton.</translation>
    </message>
    <message>
        <source>The file cannot be decoded (%1).</source>
        <translation>Die Datei lässt sich nicht dekodieren (%1).</translation>
    </message>
    <message>
        <source>This is not a MURMR project.</source>
        <translation>Dies ist kein MURMR-Projekt.</translation>
    </message>
    <message>
        <source>Name a project file, which comes before the recordings on the command line.</source>
        <translation>Geben Sie eine Projektdatei an; in der Befehlszeile steht sie vor den Aufnahmen.</translation>
    </message>
    <message>
        <source>The project is damaged.</source>
        <translation>Das Projekt ist beschädigt.</translation>
    </message>
    <message>
        <source>Restore it from a backup, or import the recordings into a new one.</source>
        <translation>Stellen Sie es aus einer Sicherung wieder her oder importieren Sie die Aufnahmen in ein neues.</translation>
    </message>
    <message>
        <source>Try again once it has finished.</source>
        <translation>Versuchen Sie es erneut, sobald es fertig ist.</translation>
    </message>
    <message>
        <source>Copy it to a place where you may write.</source>
        <translation>Kopieren Sie die Datei an einen Ort, an dem Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>Check that it is a file in an existing folder, and that you may write there.</source>
        <translation>Prüfen Sie, ob es eine Datei in einem vorhandenen Ordner ist und Sie dort schreiben dürfen.</translation>
    </message>
    <message>
        <source>A stream or a result is larger than the 1 GB that a project takes in one piece.</source>
        <translation>Ein Datenstrom oder Ergebnis ist größer als 1 GB; mehr nimmt ein Projekt nicht am Stück auf.</translation>
    </message>
    <message>
        <source>Split the session, log at a lower rate, or use a longer stride.</source>
        <translation>Teilen Sie die Sitzung auf, zeichnen Sie mit geringerer Rate auf oder verwenden Sie eine größere Schrittweite.</translation>
    </message>
    <message>
        <source>There is no such project.</source>
        <translation>Dieses Projekt gibt es nicht.</translation>
    </message>
    <message>
        <source>Check the name, or make it with “murmr-cli import”.</source>
        <translation>Prüfen Sie den Namen oder legen Sie es mit „murmr-cli import“ an.</translation>
    </message>
    <message>
        <source>A newer MURMR saved this project.</source>
        <translation>Dieses Projekt wurde mit einer neueren MURMR-Version gespeichert.</translation>
    </message>
    <message>
        <source>Update MURMR to open it.</source>
        <translation>Aktualisieren Sie MURMR, um es zu öffnen.</translation>
    </message>
    <message>
        <source>The coder pack is damaged.</source>
        <translation>Das Kodierpaket ist beschädigt.</translation>
    </message>
    <message>
        <source>Ask for it to be sent again.</source>
        <translation>Lassen Sie es sich erneut senden.</translation>
    </message>
    <message>
        <source>This is not a coder pack.</source>
        <translation>Dies ist kein Kodierpaket.</translation>
    </message>
    <message>
        <source>Choose a file that ends in .murmr-pack.</source>
        <translation>Wählen Sie eine Datei mit der Endung .murmr-pack.</translation>
    </message>
    <message>
        <source>A newer MURMR wrote this pack.</source>
        <translation>Dieses Paket wurde mit einer neueren MURMR-Version erstellt.</translation>
    </message>
    <message>
        <source>This file is a project or another database, and would be lost.</source>
        <translation>Diese Datei ist ein Projekt oder eine andere Datenbank und ginge verloren.</translation>
    </message>
    <message>
        <source>Choose another name for the output.</source>
        <translation>Wählen Sie einen anderen Namen für die Ausgabe.</translation>
    </message>
    <message>
        <source>Look in the folder of this session and person.</source>
        <translation>Suchen Sie im Ordner dieser Sitzung und Person.</translation>
    </message>
    <message>
        <source>This file belongs to another person or session.</source>
        <translation>Diese Datei gehört zu einer anderen Person oder Sitzung.</translation>
    </message>
    <message>
        <source>This file lasts %1 s, and the missing one %2 s.</source>
        <translation>Diese Datei dauert %1 s, die fehlende %2 s.</translation>
    </message>
    <message>
        <source>There is no run %1.</source>
        <translation>Es gibt keinen Lauf %1.</translation>
    </message>
    <message>
        <source>“murmr-cli runs” lists them.</source>
        <translation>„murmr-cli runs“ listet sie auf.</translation>
    </message>
    <message>
        <source>Head direction stands in for gaze.</source>
        <translation>Die Kopfrichtung ersetzt den Blick.</translation>
    </message>
    <message>
        <source>The headsets may not share an origin.</source>
        <translation>Die Headsets haben womöglich keinen gemeinsamen Ursprung.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln session(s) analysed.</source>
        <translation>
            <numerusform>%Ln Sitzung analysiert.</numerusform>
            <numerusform>%Ln Sitzungen analysiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pattern(s) in %L1 windows.</source>
        <translation>
            <numerusform>%Ln Muster in %L1 Fenstern.</numerusform>
            <numerusform>%Ln Muster in %L1 Fenstern.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not an object.</source>
        <translation>„%1“ ist kein Objekt.</translation>
    </message>
    <message>
        <source>Write it as {&quot;key&quot;: value}.</source>
        <translation>Schreiben Sie es so: {&quot;Schlüssel&quot;: Wert}.</translation>
    </message>
    <message>
        <source>Write text in double quotes.</source>
        <translation>Schreiben Sie Text in doppelten Anführungszeichen.</translation>
    </message>
    <message>
        <source>Write true or false, without quotes.</source>
        <translation>Schreiben Sie true oder false, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>Write a number within ±%1, without quotes.</source>
        <translation>Schreiben Sie eine Zahl im Bereich ±%1, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>The key “%1” is unknown, and was passed over.</source>
        <translation>Der Schlüssel „%1“ ist unbekannt und wurde übersprungen.</translation>
    </message>
    <message>
        <source>If it should have an effect, check its spelling in the manual.</source>
        <translation>Soll er wirken, prüfen Sie seine Schreibweise im Handbuch.</translation>
    </message>
    <message>
        <source>“%1” has a value that cannot be used.</source>
        <translation>„%1“ hat einen unbrauchbaren Wert.</translation>
    </message>
    <message>
        <source>The tables do not count from 0, so sound and video are taken to start with them.</source>
        <translation>Die Tabellen zählen nicht ab 0; daher wird angenommen, dass Ton und Video mit ihnen beginnen.</translation>
    </message>
    <message>
        <source>If they are out of step, set the files&apos; offsets in the Study workspace.</source>
        <translation>Sind sie nicht synchron, legen Sie den Versatz der Dateien im Bereich „Studie“ fest.</translation>
    </message>
    <message>
        <source>Several tracks start at (0, 0, 0), so the headsets may not share an origin, and proximity may be wrong.</source>
        <translation>Mehrere Trajektorien beginnen bei (0, 0, 0); die Headsets haben also womöglich keinen gemeinsamen Ursprung, und die Nähe kann falsch sein.</translation>
    </message>
    <message>
        <source>Give each person a spatial transform, in the Study workspace or in session.json.</source>
        <translation>Geben Sie für jede Person eine räumliche Transformation an, im Bereich „Studie“ oder in session.json.</translation>
    </message>
    <message>
        <source>Two people are named “%1”.</source>
        <translation>Zwei Personen heißen „%1“.</translation>
    </message>
    <message>
        <source>%1&apos;s sound</source>
        <translation>Ton von %1</translation>
    </message>
    <message>
        <source>%1&apos;s speech</source>
        <translation>Sprechdaten von %1</translation>
    </message>
    <message>
        <source>%1&apos;s gaze</source>
        <translation>Blick von %1</translation>
    </message>
    <message>
        <source>%1&apos;s pose</source>
        <translation>Pose von %1</translation>
    </message>
    <message>
        <source>Stray samples, first at %1 s, lie over ten minutes from all other data and were left out: %2.</source>
        <translation>Vereinzelte Messwerte, erstmals bei %1 s, liegen über zehn Minuten von allen anderen Daten entfernt und wurden ausgelassen: %2.</translation>
    </message>
    <message>
        <source>If they belong to the session, set its start and end by hand.</source>
        <translation>Gehören sie zur Sitzung, legen Sie deren Beginn und Ende von Hand fest.</translation>
    </message>
    <message>
        <source>The streams are on different clocks. From %1 s: %2. From %3 s: %4.</source>
        <translation>Die Datenströme folgen verschiedenen Uhren. Ab %1 s: %2. Ab %3 s: %4.</translation>
    </message>
    <message>
        <source>Align them with an offset per person, in the Study workspace or in session.json: {&quot;people&quot;: {&quot;NAME&quot;: {&quot;offset&quot;: SECONDS}}}.</source>
        <translation>Richten Sie sie mit einem Versatz je Person aus, im Bereich „Studie“ oder in session.json: {&quot;people&quot;: {&quot;NAME&quot;: {&quot;offset&quot;: SEKUNDEN}}}.</translation>
    </message>
    <message>
        <source>The session has no speech, gaze or pose between its start and its end.</source>
        <translation>Die Sitzung hat zwischen Beginn und Ende keine Sprech-, Blick- oder Posendaten.</translation>
    </message>
    <message>
        <source>Add the recordings, or clear a start or an end that was set by hand.</source>
        <translation>Fügen Sie die Aufnahmen hinzu oder löschen Sie von Hand festgelegte Werte für Beginn oder Ende.</translation>
    </message>
    <message>
        <source>The session runs from %1 s to %2 s, and the limit is 24 hours.</source>
        <translation>Die Sitzung reicht von %1 s bis %2 s; die Obergrenze liegt bei 24 Stunden.</translation>
    </message>
    <message>
        <source>Check the unit of its times, or set its start and end by hand.</source>
        <translation>Prüfen Sie die Einheit ihrer Zeiten oder legen Sie Beginn und Ende von Hand fest.</translation>
    </message>
    <message>
        <source>Give a whole number of seconds from %1 to %2.</source>
        <translation>Geben Sie eine ganze Zahl von Sekunden zwischen %1 und %2 an.</translation>
    </message>
    <message>
        <source>Give seconds from 0 to 600, with a decimal point.</source>
        <translation>Geben Sie Sekunden von 0 bis 600 an, mit Dezimalpunkt.</translation>
    </message>
    <message>
        <source>Give a list with commas between its items.</source>
        <translation>Geben Sie eine durch Kommas getrennte Liste an.</translation>
    </message>
    <message>
        <source>Give metres from 0 to 100, with a decimal point.</source>
        <translation>Geben Sie Meter von 0 bis 100 an, mit Dezimalpunkt.</translation>
    </message>
    <message>
        <source>Give auto, or a whole number from %1 to %2.</source>
        <translation>Geben Sie auto oder eine ganze Zahl von %1 bis %2 an.</translation>
    </message>
    <message>
        <source>Give a whole number from 0.</source>
        <translation>Geben Sie eine ganze Zahl ab 0 an.</translation>
    </message>
    <message>
        <source>There is no setting “%1”.</source>
        <translation>Es gibt keine Einstellung „%1“.</translation>
    </message>
    <message>
        <source>Use one of %1.</source>
        <translation>Möglich sind: %1.</translation>
    </message>
    <message>
        <source>“%1” is not a value for %2.</source>
        <translation>„%1“ ist kein gültiger Wert für %2.</translation>
    </message>
    <message>
        <source>ELAN cannot link a file that starts after the session does.</source>
        <translation>ELAN kann keine Datei verknüpfen, die später als die Sitzung beginnt.</translation>
    </message>
    <message>
        <source>The table “%1” takes long, and was left out.</source>
        <translation>Die Tabelle „%1“ ist zeitaufwendig und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Export it on its own.</source>
        <translation>Exportieren Sie sie einzeln.</translation>
    </message>
    <message>
        <source>The table “%1” was left out. %2</source>
        <translation>Die Tabelle „%1“ wurde ausgelassen. %2</translation>
    </message>
    <message>
        <source>This exists, and may hold someone&apos;s work.</source>
        <translation>Dies existiert bereits und enthält womöglich Arbeitsergebnisse.</translation>
    </message>
    <message>
        <source>Choose a new or empty folder.</source>
        <translation>Wählen Sie einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>Der Ordner lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>Check that the folder above it exists, and that you may write there.</source>
        <translation>Prüfen Sie, ob der übergeordnete Ordner existiert und Sie dort schreiben dürfen.</translation>
    </message>
    <message>
        <source>No sample has been drawn.</source>
        <translation>Es wurde keine Stichprobe gezogen.</translation>
    </message>
    <message>
        <source>Run “murmr-cli sample” first.</source>
        <translation>Führen Sie zuerst „murmr-cli sample“ aus.</translation>
    </message>
    <message>
        <source>%1 is undefined. %2</source>
        <translation>%1 ist nicht definiert. %2</translation>
    </message>
    <message>
        <source>This folder holds %1 sessions, and a debrief is about one.</source>
        <translation>Dieser Ordner enthält %1 Sitzungen; eine Nachbesprechung gilt aber nur einer.</translation>
    </message>
    <message>
        <source>Choose one of the folders in it.</source>
        <translation>Wählen Sie einen der Ordner darin.</translation>
    </message>
    <message>
        <source>The patterns are those of the model “%1”.</source>
        <translation>Die Muster stammen aus dem Modell „%1“.</translation>
    </message>
    <message>
        <source>The patterns are those of the open project.</source>
        <translation>Die Muster stammen aus dem geöffneten Projekt.</translation>
    </message>
    <message>
        <source>There is no saved model, so the patterns were found in this session alone.</source>
        <translation>Es gibt kein gespeichertes Modell, daher wurden die Muster allein in dieser Sitzung ermittelt.</translation>
    </message>
    <message>
        <source>Shared attention went to %1 most often (%2 over the session), and above all here.</source>
        <translation>Die gemeinsame Aufmerksamkeit galt am häufigsten %1 (%2 in der ganzen Sitzung), vor allem hier.</translation>
    </message>
    <message>
        <source>%1 and %2 shared their attention most here. Over the session it came to %3, more than for any other pair.</source>
        <translation>%1 und %2 achteten hier am meisten auf dasselbe. In der ganzen Sitzung waren es %3, mehr als bei jedem anderen Paar.</translation>
    </message>
    <message>
        <source>%1 and %2 shared their attention most here. Over the session it came to %3.</source>
        <translation>%1 und %2 achteten hier am meisten auf dasselbe. In der ganzen Sitzung waren es %3.</translation>
    </message>
    <message>
        <source>Around %1, two of you were attending to the same things. How did you agree on where to look?</source>
        <translation>Etwa bei %1 achteten zwei von Ihnen auf dieselben Dinge. Wie haben Sie sich verständigt, wohin Sie schauen?</translation>
    </message>
    <message>
        <source>The recording shows next to no time in which two people attended to the same thing.</source>
        <translation>Die Aufnahme zeigt so gut wie keine Zeit, in der zwei Personen auf dasselbe achteten.</translation>
    </message>
    <message>
        <source>The group as a whole shared its attention most.</source>
        <translation>Die gemeinsame Aufmerksamkeit der ganzen Gruppe war am größten.</translation>
    </message>
    <message>
        <source>%1 and %2 were close together most here. Over the session it came to %3, more than for any other pair.</source>
        <translation>%1 und %2 waren hier am meisten nah beieinander. In der ganzen Sitzung waren es %3, mehr als bei jedem anderen Paar.</translation>
    </message>
    <message>
        <source>%1 and %2 were close together most here. Over the session it came to %3.</source>
        <translation>%1 und %2 waren hier am meisten nah beieinander. In der ganzen Sitzung waren es %3.</translation>
    </message>
    <message>
        <source>Around %1, two of you were side by side. What brought you together?</source>
        <translation>Etwa bei %1 waren zwei von Ihnen Seite an Seite. Was hat Sie zusammengeführt?</translation>
    </message>
    <message>
        <source>In the recorded positions, no two people came within %1 m of each other.</source>
        <translation>Laut den aufgezeichneten Positionen kamen sich keine zwei Personen näher als %1 m.</translation>
    </message>
    <message>
        <source>The group was most spread out, %1 m apart on average.</source>
        <translation>Die Gruppe war am weitesten verteilt, mit durchschnittlich %1 m Abstand.</translation>
    </message>
    <message>
        <source>Around %1 you were farthest apart. How did you keep track of each other&apos;s work?</source>
        <translation>Etwa bei %1 waren Sie am weitesten voneinander entfernt. Wie behielten Sie die Arbeit der anderen im Blick?</translation>
    </message>
    <message>
        <source>The group was closest together, %1 m apart on average.</source>
        <translation>Die Gruppe war am engsten beisammen, mit durchschnittlich %1 m Abstand.</translation>
    </message>
    <message>
        <source>The group worked in parts: %1.</source>
        <translation>Die Gruppe arbeitete in Teilgruppen: %1.</translation>
    </message>
    <message>
        <source>From %1 you worked in smaller groups. Was that planned, and how did you bring the results together?</source>
        <translation>Ab %1 arbeiteten Sie in kleineren Gruppen. War das geplant, und wie haben Sie die Ergebnisse zusammengeführt?</translation>
    </message>
    <message>
        <source>Speech was not recorded, so nothing here says who spoke.</source>
        <translation>Das Sprechen wurde nicht aufgezeichnet; daher steht hier nichts darüber, wer sprach.</translation>
    </message>
    <message>
        <source>Speech is partly or wholly missing for %1.</source>
        <translation>Sprechdaten fehlen ganz oder teilweise für %1.</translation>
    </message>
    <message>
        <source>Gaze was not recorded, so nothing here says what people attended to.</source>
        <translation>Der Blick wurde nicht aufgezeichnet; daher steht hier nichts darüber, worauf die Personen achteten.</translation>
    </message>
    <message>
        <source>Gaze is partly or wholly missing for %1.</source>
        <translation>Blickdaten fehlen ganz oder teilweise für %1.</translation>
    </message>
    <message>
        <source>Positions were not recorded, so nothing here says who was near whom.</source>
        <translation>Positionen wurden nicht aufgezeichnet; daher steht hier nichts darüber, wer wem nah war.</translation>
    </message>
    <message>
        <source>Positions are partly or wholly missing for %1.</source>
        <translation>Positionen fehlen ganz oder teilweise für %1.</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>This session is simulated: these are not real people.</source>
        <translation>Diese Sitzung ist simuliert: Es sind keine echten Personen.</translation>
    </message>
    <message>
        <source>Attention was estimated from where heads pointed, not from the eyes.</source>
        <translation>Die Aufmerksamkeit wurde aus der Kopfrichtung geschätzt, nicht aus den Augenbewegungen.</translation>
    </message>
    <message>
        <source>The headsets may not share an origin, so distances between people may mean nothing, and no finding rests on them.</source>
        <translation>Die Headsets haben womöglich keinen gemeinsamen Ursprung. Abstände zwischen Personen sind daher vielleicht bedeutungslos, und kein Befund stützt sich auf sie.</translation>
    </message>
    <message>
        <source>Who took part how much</source>
        <translation>Wer sich wie viel beteiligte</translation>
    </message>
    <message>
        <source>Each person&apos;s part of the recorded speaking time. Speaking is only one way to take part.</source>
        <translation>Der Anteil jeder Person an der aufgezeichneten Sprechzeit. Sprechen ist nur eine Form der Beteiligung.</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>nicht erfasst</translation>
    </message>
    <message>
        <source>How much of the time each person attended to the same thing as another, on average over the others.</source>
        <translation>Anteil der Zeit, in der jede Person auf dasselbe achtete wie eine andere, gemittelt über die anderen.</translation>
    </message>
    <message>
        <source>How much of the time each person was close to another, on average over the others.</source>
        <translation>Anteil der Zeit, in der jede Person einer anderen nah war, gemittelt über die anderen.</translation>
    </message>
    <message>
        <source>Who worked with whom</source>
        <translation>Wer mit wem arbeitete</translation>
    </message>
    <message>
        <source>speech</source>
        <translation>Sprechen</translation>
    </message>
    <message>
        <source>shared attention</source>
        <translation>gemeinsame Aufmerksamkeit</translation>
    </message>
    <message>
        <source>time close together</source>
        <translation>Zeit nah beieinander</translation>
    </message>
    <message>
        <source>The stronger the link, the more %1, taken together.</source>
        <translation>Je stärker die Verbindung, desto mehr %1, zusammengenommen.</translation>
    </message>
    <message>
        <source>The stronger the link, the longer the two attended to the same things.</source>
        <translation>Je stärker die Verbindung, desto länger achteten die beiden auf dieselben Dinge.</translation>
    </message>
    <message>
        <source>The stronger the link, the longer the two were close together.</source>
        <translation>Je stärker die Verbindung, desto länger waren die beiden nah beieinander.</translation>
    </message>
    <message>
        <source>The stronger the link, the longer the person spoke. Speech alone does not show to whom.</source>
        <translation>Je stärker die Verbindung, desto länger sprach die Person. Zu wem, zeigen die Sprechdaten allein nicht.</translation>
    </message>
    <message>
        <source>Shading or numbers mark subgroups.</source>
        <translation>Schattierungen oder Zahlen kennzeichnen Teilgruppen.</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>The data shows no clear change over the session.</source>
        <translation>Die Daten zeigen im Verlauf der Sitzung keine deutliche Veränderung.</translation>
    </message>
    <message>
        <source>This report describes what the headsets measured. It does not rate anyone, or the quality of the work.</source>
        <translation>Dieser Bericht beschreibt, was die Headsets gemessen haben. Er bewertet weder Personen noch die Qualität der Arbeit.</translation>
    </message>
    <message>
        <source>What stood out</source>
        <translation>Was auffiel</translation>
    </message>
    <message>
        <source>Notes on the timeline</source>
        <translation>Notizen auf der Zeitleiste</translation>
    </message>
    <message>
        <source>Some stills are missing, since a video has moved or is damaged.</source>
        <translation>Einige Standbilder fehlen, da ein Video verschoben wurde oder beschädigt ist.</translation>
    </message>
    <message>
        <source>%1&apos;s view at %2</source>
        <translation>Sicht von %1 bei %2</translation>
    </message>
    <message>
        <source>Who with whom</source>
        <translation>Wer mit wem</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Each pair</source>
        <translation>Die einzelnen Paare</translation>
    </message>
    <message>
        <source>Key moments</source>
        <translation>Schlüsselmomente</translation>
    </message>
    <message>
        <source>Questions for the debrief</source>
        <translation>Fragen für die Nachbesprechung</translation>
    </message>
    <message>
        <source>How complete the data was</source>
        <translation>Vollständigkeit der Daten</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>Struktur</translation>
    </message>
    <message>
        <source>Structure against patterns</source>
        <translation>Struktur und Muster im Vergleich</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>The name does not say which format to save.</source>
        <translation>Aus dem Namen geht nicht hervor, in welchem Format gespeichert werden soll.</translation>
    </message>
    <message>
        <source>End it in .pdf or .html.</source>
        <translation>Verwenden Sie die Endung .pdf oder .html.</translation>
    </message>
    <message>
        <source>The part of MURMR that draws reports failed: %1</source>
        <translation>Der Teil von MURMR, der Berichte erstellt, ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Build or install MURMR again.</source>
        <translation>Kompilieren oder installieren Sie MURMR erneut.</translation>
    </message>
    <message>
        <source>What mattered in this session that the headsets could not have measured?</source>
        <translation>Was war in dieser Sitzung wichtig, das die Headsets nicht messen konnten?</translation>
    </message>
    <message>
        <source>What would you keep next time, and what would you try differently?</source>
        <translation>Was würden Sie beim nächsten Mal beibehalten, und was würden Sie anders versuchen?</translation>
    </message>
    <message>
        <source>There was too little data to find patterns of working together.</source>
        <translation>Die Daten reichten nicht, um Muster der Zusammenarbeit zu finden.</translation>
    </message>
    <message>
        <source>For %1 of the time, the pairs were unlike anything that the saved model knows, so its patterns may not fit.</source>
        <translation>In %1 der Zeit glichen die Paare nichts, was das gespeicherte Modell kennt; seine Muster passen daher womöglich nicht.</translation>
    </message>
    <message>
        <source>The project has changed since this analysis.</source>
        <translation>Das Projekt wurde seit dieser Analyse geändert.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>%1 people</source>
        <translation>%1 Personen</translation>
    </message>
    <message>
        <source>Session report: %1</source>
        <translation>Sitzungsbericht: %1</translation>
    </message>
    <message>
        <source>Each picture shows one kind of contact over the whole session, on a scale of its own. A wider line or a darker cell means more of it. Dashes or hatching mean no data. Shading, or a number on the diagonal, marks people who formed a subgroup.</source>
        <translation>Jedes Bild zeigt eine Art von Kontakt über die ganze Sitzung, auf einer eigenen Skala. Eine breitere Linie oder dunklere Zelle bedeutet mehr davon. Strichelung oder Schraffur bedeutet: keine Daten. Eine Schattierung oder eine Zahl auf der Diagonalen kennzeichnet Personen, die eine Teilgruppe bildeten.</translation>
    </message>
    <message>
        <source>Hatching means no data.</source>
        <translation>Schraffur bedeutet: keine Daten.</translation>
    </message>
    <message>
        <source>Each colour is a way of working that recurs in the data, found by the program.</source>
        <translation>Jede Farbe ist eine Arbeitsweise, die in den Daten wiederkehrt und vom Programm gefunden wurde.</translation>
    </message>
    <message>
        <source>Who spoke when</source>
        <translation>Wer wann sprach</translation>
    </message>
    <message>
        <source>When pairs attended to the same thing</source>
        <translation>Wann Paare auf dasselbe achteten</translation>
    </message>
    <message>
        <source>How each pair worked</source>
        <translation>Wie jedes Paar arbeitete</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Spoke right after each other</source>
        <translation>Direkt nacheinander gesprochen</translation>
    </message>
    <message>
        <source>%L1 ×</source>
        <translation>%L1 ×</translation>
    </message>
    <message>
        <source>Shared attention</source>
        <translation>Gemeinsame Aufmerksamkeit</translation>
    </message>
    <message>
        <source>Close together</source>
        <translation>Nah beieinander</translation>
    </message>
    <message>
        <source>Mean distance (m)</source>
        <translation>Mittlerer Abstand (m)</translation>
    </message>
    <message>
        <source>Commonest pattern</source>
        <translation>Häufigstes Muster</translation>
    </message>
    <message>
        <source>Gaze</source>
        <translation>Blick</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>How much of %1 each recording covers. A dash means that there is none. Missing data is never counted as silence or as distance.</source>
        <translation>Wie viel jede Aufnahme vom Zeitraum %1 abdeckt. Ein Strich bedeutet, dass es keine gibt. Fehlende Daten zählen nie als Schweigen oder als Abstand.</translation>
    </message>
    <message>
        <source>The Study workspace lists the rest.</source>
        <translation>Die übrigen stehen im Bereich „Studie“.</translation>
    </message>
    <message>
        <source>Remarks on the recordings</source>
        <translation>Anmerkungen zu den Aufnahmen</translation>
    </message>
    <message>
        <source>The project has not been analysed.</source>
        <translation>Das Projekt wurde noch nicht analysiert.</translation>
    </message>
    <message>
        <source>Run “murmr-cli analyze” first.</source>
        <translation>Führen Sie zuerst „murmr-cli analyze“ aus.</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>The current run has no session “%1”.</source>
        <translation>Der aktuelle Lauf hat keine Sitzung „%1“.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Speaking time was shared about evenly, from %1 to %2 each.</source>
        <translation>Die Sprechzeit war etwa gleich verteilt, mit jeweils %1 bis %2.</translation>
    </message>
    <message>
        <source>%1 spoke most, and %2 least.</source>
        <translation>%1 sprach am meisten, %2 am wenigsten.</translation>
    </message>
    <message>
        <source>This counts only those whose speech was recorded.</source>
        <translation>Dabei zählen nur Personen, deren Sprechen aufgezeichnet wurde.</translation>
    </message>
    <message>
        <source>Did the way you shared the talking suit the task? Was there something that you did not get to say?</source>
        <translation>Passte die Verteilung der Redeanteile zur Aufgabe? Gab es etwas, das Sie nicht sagen konnten?</translation>
    </message>
    <message>
        <source>The quickest exchange: the speaker changed %1 times in %2.</source>
        <translation>Der schnellste Austausch: %1 Sprecherwechsel in %2.</translation>
    </message>
    <message>
        <source>At %1 the talk went back and forth quickly. What were you working out?</source>
        <translation>Bei %1 ging das Gespräch schnell hin und her. Was haben Sie da geklärt?</translation>
    </message>
    <message>
        <source>%1 had the longest turn at speaking, %2.</source>
        <translation>%1 hatte den längsten Redebeitrag: %2.</translation>
    </message>
    <message>
        <source>From %1 one person spoke for a while. What did the others take from it?</source>
        <translation>Ab %1 sprach eine Person längere Zeit. Was haben die anderen daraus mitgenommen?</translation>
    </message>
    <message>
        <source>The longest time without speech lasted %1.</source>
        <translation>Die längste Sprechpause dauerte %1.</translation>
    </message>
    <message>
        <source>From %1 no one spoke for a while. What were you each doing?</source>
        <translation>Ab %1 sprach eine Weile niemand. Was haben Sie jeweils getan?</translation>
    </message>
    <message>
        <source>The recordings were analysed with MURMR %1. The first %2 s of each session were left out, and the rest was cut into windows of %3 s, one every %4 s.</source>
        <translation>Die Aufnahmen wurden mit MURMR %1 analysiert. Die ersten %2 s jeder Sitzung wurden ausgelassen, der Rest wurde in Fenster von %3 s mit einer Schrittweite von %4 s geteilt.</translation>
    </message>
    <message>
        <source>Conversation graphs credit each speech segment of at least %1 s to every other member.</source>
        <translation>Gesprächsgraphen rechnen jedes Sprechsegment von mindestens %1 s allen anderen Mitgliedern zu.</translation>
    </message>
    <message>
        <source>Attention graphs add up overlaps of at least %1 s in two people&apos;s gaze on one object.</source>
        <translation>Aufmerksamkeitsgraphen summieren Überlappungen von mindestens %1 s, in denen zwei Personen auf dasselbe Objekt blicken.</translation>
    </message>
    <message>
        <source>Objects with these words in their names were ignored: %1.</source>
        <translation>Objekte mit diesen Wörtern im Namen wurden ignoriert: %1.</translation>
    </message>
    <message>
        <source>Proximity graphs count the seconds in which two heads were within %L1 m.</source>
        <translation>Nähegraphen zählen die Sekunden, in denen zwei Köpfe höchstens %L1 m voneinander entfernt waren.</translation>
    </message>
    <message>
        <source>The channels were fused per session, weighted by the absolute loadings of their first principal component.</source>
        <translation>Die Kanäle wurden je Sitzung fusioniert, gewichtet mit den Beträgen der Ladungen ihrer ersten Hauptkomponente.</translation>
    </message>
    <message>
        <source>Each pair was described every second by these features, z-scored per pair: %1.</source>
        <translation>Jedes Paar wurde sekundenweise durch diese je Paar z-standardisierten Merkmale beschrieben: %1.</translation>
    </message>
    <message>
        <source>A saved convolutional and recurrent autoencoder assigned the windows to its %1 patterns, without further training.</source>
        <translation>Ein gespeicherter Autoencoder mit Faltungs- und rekurrenten Schichten ordnete die Fenster ohne weiteres Training seinen %1 Mustern zu.</translation>
    </message>
    <message>
        <source>The number of patterns was set to %1.</source>
        <translation>Die Anzahl der Muster wurde auf %1 festgelegt.</translation>
    </message>
    <message>
        <source>The number of patterns, %1, was chosen from the data.</source>
        <translation>Die Anzahl der Muster (%1) wurde aus den Daten bestimmt.</translation>
    </message>
    <message>
        <source>The silhouette of the window summaries was %1, against %2 for shuffled streams.</source>
        <translation>Die Silhouette der Fensterkennwerte betrug %1, gegenüber %2 bei permutierten Datenströmen.</translation>
    </message>
    <message>
        <source>Restarts of k-means agreed with a mean adjusted Rand index of %1.</source>
        <translation>Neustarts von k-Means stimmten mit einem mittleren adjustierten Rand-Index von %1 überein.</translation>
    </message>
    <message>
        <source>The structure was judged weak.</source>
        <translation>Die Struktur wurde als schwach eingestuft.</translation>
    </message>
    <message>
        <source>Predicted (rows) and labelled (columns)</source>
        <translation>Vorhergesagt (Zeilen) und gelabelt (Spalten)</translation>
    </message>
    <message>
        <source>Confusion matrix: %1</source>
        <translation>Konfusionsmatrix: %1</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Maß</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Zwischen</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>All coders</source>
        <translation>Alle Kodierenden</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>The consensus covers only the windows that were agreed on or adjudicated.</source>
        <translation>Der Konsens umfasst nur Fenster, bei denen Einigkeit bestand oder entschieden wurde.</translation>
    </message>
    <message>
        <source>The table “agreement” has the values for each pattern, and “confusion” every matrix.</source>
        <translation>Die Tabelle „agreement“ enthält die Werte je Muster, „confusion“ alle Matrizen.</translation>
    </message>
    <message>
        <source>These labels are compared with an earlier run, not with the patterns above.</source>
        <translation>Diese Labels werden mit einem früheren Lauf verglichen, nicht mit den obigen Mustern.</translation>
    </message>
    <message>
        <source>Eigenvector centrality</source>
        <translation>Eigenvektorzentralität</translation>
    </message>
    <message>
        <source>all sessions</source>
        <translation>allen Sitzungen</translation>
    </message>
    <message>
        <source>%1 of %2 sessions</source>
        <translation>%1 von %2 Sitzungen</translation>
    </message>
    <message>
        <source>The data is simulated in %1.</source>
        <translation>Die Daten sind in %1 simuliert.</translation>
    </message>
    <message>
        <source>Speech is missing in %1.</source>
        <translation>Sprechdaten fehlen in %1.</translation>
    </message>
    <message>
        <source>Gaze is missing in %1.</source>
        <translation>Blickdaten fehlen in %1.</translation>
    </message>
    <message>
        <source>Positions are missing in %1.</source>
        <translation>Positionen fehlen in %1.</translation>
    </message>
    <message>
        <source>Head direction stands in for gaze in %1.</source>
        <translation>In %1 ersetzt die Kopfrichtung den Blick.</translation>
    </message>
    <message>
        <source>The headsets may not share an origin in %1.</source>
        <translation>In %1 haben die Headsets womöglich keinen gemeinsamen Ursprung.</translation>
    </message>
    <message>
        <source>Sessions that were excluded or could not be analysed: %1.</source>
        <translation>Ausgeschlossene oder nicht analysierbare Sitzungen: %1.</translation>
    </message>
    <message>
        <source>Only the structure was analysed, so there are no patterns.</source>
        <translation>Es wurde nur die Struktur analysiert, daher gibt es keine Muster.</translation>
    </message>
    <message>
        <source>Figures and tables are numbered as in the paper that describes the method. The measures are proxies for behaviour, and say nothing of anyone&apos;s role or merit.</source>
        <translation>Abbildungen und Tabellen sind wie in dem Artikel nummeriert, der die Methode beschreibt. Die Maße sind indirekte Indikatoren für Verhalten und sagen nichts über Rolle oder Leistung einer Person.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sitzungen</translation>
    </message>
    <message>
        <source>Figure 2a.</source>
        <translation>Abbildung 2a.</translation>
    </message>
    <message>
        <source>Figure 2b.</source>
        <translation>Abbildung 2b.</translation>
    </message>
    <message>
        <source>Figure 2c.</source>
        <translation>Abbildung 2c.</translation>
    </message>
    <message>
        <source>Table 3. Group screening</source>
        <translation>Tabelle 3. Gruppenscreening</translation>
    </message>
    <message>
        <source>Reciprocity, range</source>
        <translation>Reziprozität, Spannweite</translation>
    </message>
    <message>
        <source>Reciprocity, SD</source>
        <translation>Reziprozität, SD</translation>
    </message>
    <message>
        <source>Weighted reciprocity, SD</source>
        <translation>Gewichtete Reziprozität, SD</translation>
    </message>
    <message>
        <source>Fused density</source>
        <translation>Fusionierte Dichte</translation>
    </message>
    <message>
        <source>Figure 3. UMAP of the windows</source>
        <translation>Abbildung 3. UMAP der Fenster</translation>
    </message>
    <message>
        <source>Each point is one pair in one window; the three dimensions are seen from their widest side. It is a picture, and no evidence that the patterns are distinct.</source>
        <translation>Jeder Punkt ist ein Paar in einem Fenster; die drei Dimensionen sind von ihrer breitesten Seite gezeigt. Dies ist eine Veranschaulichung und kein Beleg dafür, dass sich die Muster unterscheiden.</translation>
    </message>
    <message>
        <source>Figure 4.</source>
        <translation>Abbildung 4.</translation>
    </message>
    <message>
        <source>Table 4. Entropy of membership, in bits</source>
        <translation>Tabelle 4. Entropie der Zugehörigkeit, in Bit</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Table 5. Patterns against the tertiles of each metric</source>
        <translation>Tabelle 5. Muster nach den Terzilen jeder Metrik</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Cramér&apos;s V</source>
        <translation>Cramérs V</translation>
    </message>
    <message>
        <source>Figure 5.</source>
        <translation>Abbildung 5.</translation>
    </message>
    <message>
        <source>Study report</source>
        <translation>Studienbericht</translation>
    </message>
    <message>
        <source>The current run has only the structure.</source>
        <translation>Der aktuelle Lauf enthält nur die Struktur.</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>%1&#xa0;s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1&#xa0;min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1&#xa0;min&#xa0;%2&#xa0;s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>MURMR %1 · analysed on %2</source>
        <translation>MURMR %1 · analysiert am %2</translation>
    </message>
    <message>
        <source>Simulated data · %1</source>
        <translation>Simulierte Daten · %1</translation>
    </message>
    <message>
        <source>Association with the weighted metrics</source>
        <translation>Zusammenhang mit den gewichteten Metriken</translation>
    </message>
    <message>
        <source>Which patterns go with high values</source>
        <translation>Welche Muster mit hohen Werten einhergehen</translation>
    </message>
    <message>
        <source>Share in the top tertile, less that of all windows</source>
        <translation>Anteil im oberen Terzil, abzüglich des Anteils aller Fenster</translation>
    </message>
    <message>
        <source>Left out, since their values fill at most one bin: %1.</source>
        <translation>Ausgelassen, da ihre Werte höchstens eine Klasse füllen: %1.</translation>
    </message>
    <message>
        <source>Left out, since they are known in only one pattern: %1.</source>
        <translation>Ausgelassen, da nur in einem Muster bekannt: %1.</translation>
    </message>
    <message>
        <source>A cell expects under five windows, so χ² is rough for %1.</source>
        <translation>In einer Zelle werden weniger als fünf Fenster erwartet, daher ist χ² ungenau für %1.</translation>
    </message>
    <message>
        <source>Weighted metrics of whole sessions</source>
        <translation>Gewichtete Metriken ganzer Sitzungen</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Share of each pattern</source>
        <translation>Anteil je Muster</translation>
    </message>
    <message>
        <source>Mean share of windows</source>
        <translation>Mittlerer Anteil der Fenster</translation>
    </message>
    <message>
        <source>Differences between conditions</source>
        <translation>Unterschiede zwischen Bedingungen</translation>
    </message>
    <message>
        <source>Difference of means</source>
        <translation>Mittelwertdifferenz</translation>
    </message>
    <message>
        <source>%1 − %2</source>
        <translation>%1 − %2</translation>
    </message>
    <message>
        <source>One session gives no interval and no difference: %1.</source>
        <translation>Eine einzelne Sitzung ergibt weder Intervall noch Differenz: %1.</translation>
    </message>
    <message>
        <source>With under six sessions, intervals are narrower than they should be: %1.</source>
        <translation>Bei weniger als sechs Sitzungen sind die Intervalle zu schmal: %1.</translation>
    </message>
    <message>
        <source>No session has a condition. Give each one in the Study workspace or in its session.json, and analyse again.</source>
        <translation>Keine Sitzung hat eine Bedingung. Weisen Sie jeder im Bereich „Studie“ oder in ihrer session.json eine zu und analysieren Sie erneut.</translation>
    </message>
    <message>
        <source>Left out, since they have no condition: %1.</source>
        <translation>Ausgelassen, da ohne Bedingung: %1.</translation>
    </message>
    <message>
        <source>Mean over sessions, ± one standard deviation</source>
        <translation>Mittelwert über Sitzungen, ± eine Standardabweichung</translation>
    </message>
    <message>
        <source>Loading or weight</source>
        <translation>Ladung oder Gewicht</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Ladung</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Loadings in each session</source>
        <translation>Ladungen je Sitzung</translation>
    </message>
    <message>
        <source>Two channels always weigh the same, so only the sign of a loading tells anything.</source>
        <translation>Zwei Kanäle haben stets dasselbe Gewicht, daher ist nur das Vorzeichen einer Ladung aussagekräftig.</translation>
    </message>
    <message>
        <source>Fewer than two channels are fused in %1.</source>
        <translation>In %1 werden weniger als zwei Kanäle fusioniert.</translation>
    </message>
    <message>
        <source>Spearman ρ with the full fusion</source>
        <translation>Spearmans ρ mit der vollständigen Fusion</translation>
    </message>
    <message>
        <source>Mean and range over sessions</source>
        <translation>Mittelwert und Spannweite über Sitzungen</translation>
    </message>
    <message>
        <source>Whole session</source>
        <translation>Ganze Sitzung</translation>
    </message>
    <message>
        <source>Without: %1</source>
        <translation>Ohne: %1</translation>
    </message>
    <message>
        <source>Each whole session</source>
        <translation>Jede Sitzung als Ganzes</translation>
    </message>
    <message>
        <source>Left out, since they fuse fewer than two channels: %1.</source>
        <translation>Ausgelassen, da weniger als zwei Kanäle fusioniert werden: %1.</translation>
    </message>
    <message>
        <source>How widely each pattern is spread</source>
        <translation>Wie weit jedes Muster verbreitet ist</translation>
    </message>
    <message>
        <source>Share of the largest entropy</source>
        <translation>Anteil der maximalen Entropie</translation>
    </message>
    <message>
        <source>Share of each pattern in each session</source>
        <translation>Anteil jedes Musters je Sitzung</translation>
    </message>
    <message>
        <source>Share of windows</source>
        <translation>Anteil der Fenster</translation>
    </message>
    <message>
        <source>With one session, the entropy over groups can only be 0.</source>
        <translation>Bei einer einzigen Sitzung kann die Entropie über Gruppen nur 0 sein.</translation>
    </message>
    <message>
        <source>In the same window</source>
        <translation>Im selben Fenster</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>Korrelation</translation>
    </message>
    <message>
        <source>Among the strongest links, %1</source>
        <translation>Unter den stärksten Zusammenhängen: %1</translation>
    </message>
    <message>
        <source>Seconds from the pattern to the metric</source>
        <translation>Sekunden vom Muster zur Metrik</translation>
    </message>
    <message>
        <source>Centrality</source>
        <translation>Zentralität</translation>
    </message>
    <message>
        <source>Change of the silhouette</source>
        <translation>Änderung der Silhouette</translation>
    </message>
    <message>
        <source>How the separation changes without each feature</source>
        <translation>Wie sich die Trennung ohne das jeweilige Merkmal ändert</translation>
    </message>
    <message>
        <source>This run did not prune. The verdicts are what features=auto would do.</source>
        <translation>In diesem Lauf fand keine Merkmalsauswahl statt. Die Entscheidungen zeigen, was features=auto täte.</translation>
    </message>
    <message>
        <source>Of the codes</source>
        <translation>Der latenten Codes</translation>
    </message>
    <message>
        <source>Of the window summaries</source>
        <translation>Der Fensterkennwerte</translation>
    </message>
    <message>
        <source>Mean squared error</source>
        <translation>Mittlerer quadratischer Fehler</translation>
    </message>
    <message>
        <source>Separation in held-out sessions</source>
        <translation>Trennung in zurückgehaltenen Sitzungen</translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation>Silhouette</translation>
    </message>
    <message>
        <source>Reconstruction of held-out sessions</source>
        <translation>Rekonstruktion zurückgehaltener Sitzungen</translation>
    </message>
    <message>
        <source>The search needs two sessions or more, so that one can be held out.</source>
        <translation>Die Suche braucht mindestens zwei Sitzungen, damit eine zurückgehalten werden kann.</translation>
    </message>
    <message>
        <source>Features of each pattern</source>
        <translation>Merkmale je Muster</translation>
    </message>
    <message>
        <source>Mean z-score</source>
        <translation>Mittlerer z-Wert</translation>
    </message>
    <message>
        <source>Size of each pattern</source>
        <translation>Größe je Muster</translation>
    </message>
    <message>
        <source>Windows with too little data for a pattern: %L1.</source>
        <translation>Fenster mit zu wenig Daten für ein Muster: %L1.</translation>
    </message>
    <message>
        <source>Number of patterns</source>
        <translation>Anzahl der Muster</translation>
    </message>
    <message>
        <source>How far the two most alike patterns pass for each other</source>
        <translation>Wie leicht die zwei ähnlichsten Muster zu verwechseln sind</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Konfusion</translation>
    </message>
    <message>
        <source>Separation and stability</source>
        <translation>Trennung und Stabilität</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>Stabilität</translation>
    </message>
    <message>
        <source>Spread within patterns</source>
        <translation>Streuung innerhalb der Muster</translation>
    </message>
    <message>
        <source>Inertia</source>
        <translation>Trägheit</translation>
    </message>
    <message>
        <source>The number of patterns was given in the settings.</source>
        <translation>Die Anzahl der Muster war in den Einstellungen vorgegeben.</translation>
    </message>
    <message>
        <source>This run compared no other numbers of patterns.</source>
        <translation>Dieser Lauf hat keine anderen Musteranzahlen verglichen.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Sessions, from lowest to highest</source>
        <translation>Sitzungen, aufsteigend sortiert</translation>
    </message>
    <message>
        <source>Start of the window (min)</source>
        <translation>Beginn des Fensters (min)</translation>
    </message>
    <message>
        <source>How well the tree tells the patterns in sessions it has not seen</source>
        <translation>Wie gut der Baum die Muster in unbekannten Sitzungen erkennt</translation>
    </message>
    <message>
        <source>In sessions it has not seen, the tree gives %L1% of windows their pattern. Always saying the largest pattern would give %L2%.</source>
        <translation>In unbekannten Sitzungen ordnet der Baum %L1 % der Fenster ihrem Muster zu. Stets das größte Muster zu nennen ergäbe %L2 %.</translation>
    </message>
    <message>
        <source>Held-out fidelity needs at least two sessions, since windows overlap.</source>
        <translation>Die Güte auf zurückgehaltenen Daten erfordert mindestens zwei Sitzungen, da sich Fenster überlappen.</translation>
    </message>
    <message>
        <source>No rule of up to three steps singles out %1.</source>
        <translation>Keine Regel mit bis zu drei Schritten grenzt %1 ab.</translation>
    </message>
    <message>
        <source>How much each feature moves the tree&apos;s answer</source>
        <translation>Wie stark jedes Merkmal die Antwort des Baums beeinflusst</translation>
    </message>
    <message>
        <source>Mean absolute Shapley value</source>
        <translation>Mittlerer absoluter Shapley-Wert</translation>
    </message>
    <message>
        <source>Shortest speech (s)</source>
        <translation>Min. Sprechdauer (s)</translation>
    </message>
    <message>
        <source>Shortest joint fixation (s)</source>
        <translation>Kürzeste gemeinsame Fixation (s)</translation>
    </message>
    <message>
        <source>Distance that counts as near (m)</source>
        <translation>Abstand, der als nah gilt (m)</translation>
    </message>
    <message>
        <source>%1, against the chosen %L2</source>
        <translation>%1, gegenüber dem gewählten Wert %L2</translation>
    </message>
    <message>
        <source>Spearman ρ, mean over sessions</source>
        <translation>Spearmans ρ, Mittelwert über Sitzungen</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>Edges in windows</source>
        <translation>Kanten in Fenstern</translation>
    </message>
    <message>
        <source>Centrality in windows</source>
        <translation>Zentralität in Fenstern</translation>
    </message>
    <message>
        <source>No session has the channel “%1”.</source>
        <translation>Keine Sitzung hat den Kanal „%1“.</translation>
    </message>
    <message>
        <source>This concerns %1.</source>
        <translation>Dies betrifft %1.</translation>
    </message>
    <message>
        <source>The run has no patterns.</source>
        <translation>Der Lauf hat keine Muster.</translation>
    </message>
    <message>
        <source>Model search</source>
        <translation>Modellsuche</translation>
    </message>
    <message>
        <source>Sessions against windows</source>
        <translation>Sitzungen und Fenster im Vergleich</translation>
    </message>
    <message>
        <source>Where a metric varies much more across windows than across sessions, a whole session&apos;s graph hides how the group changed.</source>
        <translation>Variiert eine Metrik über Fenster viel stärker als über Sitzungen, verdeckt der Graph der ganzen Sitzung, wie sich die Gruppe verändert hat.</translation>
    </message>
    <message>
        <source>Group screening</source>
        <translation>Gruppenscreening</translation>
    </message>
    <message>
        <source>A wide spread of reciprocity marks a group that moved between one person speaking and many taking turns.</source>
        <translation>Eine breite Streuung der Reziprozität kennzeichnet eine Gruppe, in der mal eine Person sprach und mal viele im Wechsel.</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>A window is low or high when it lies at least one standard deviation from its own session&apos;s mean.</source>
        <translation>Ein Fenster gilt als niedrig oder hoch, wenn es mindestens eine Standardabweichung vom Mittelwert seiner Sitzung entfernt liegt.</translation>
    </message>
    <message>
        <source>Subgroups</source>
        <translation>Teilgruppen</translation>
    </message>
    <message>
        <source>A group splits when its parts interact more within than between them, and the higher the modularity, the sharper the split.</source>
        <translation>Eine Gruppe teilt sich, wenn innerhalb ihrer Teile mehr interagiert wird als zwischen ihnen; je höher die Modularität, desto schärfer die Teilung.</translation>
    </message>
    <message>
        <source>Fusion loadings</source>
        <translation>Fusionsladungen</translation>
    </message>
    <message>
        <source>A channel with a large loading shapes the fused graph, and a negative one runs against the other channels.</source>
        <translation>Ein Kanal mit hoher Ladung prägt den fusionierten Graphen; einer mit negativer Ladung verläuft gegenläufig zu den anderen.</translation>
    </message>
    <message>
        <source>Fusion without one channel</source>
        <translation>Fusion ohne einen Kanal</translation>
    </message>
    <message>
        <source>The lower ρ falls without a channel, the more the ranking of the pairs rests on it.</source>
        <translation>Je tiefer ρ ohne einen Kanal fällt, desto stärker beruht die Rangfolge der Paare auf ihm.</translation>
    </message>
    <message>
        <source>Threshold sensitivity</source>
        <translation>Sensitivität der Schwellenwerte</translation>
    </message>
    <message>
        <source>Where ρ stays near 1, another threshold would rank the same pairs and people alike.</source>
        <translation>Bleibt ρ nahe 1, ergäbe ein anderer Schwellenwert eine ähnliche Rangfolge der Paare und Personen.</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>A difference whose 95% interval leaves out 0 is unlikely to be chance, though one in twenty will do so anyway.</source>
        <translation>Eine Differenz, deren 95-%-Intervall die 0 ausschließt, ist wahrscheinlich kein Zufall, auch wenn dies bei einer von zwanzig ohnehin vorkommt.</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Each rule tells a pattern from a window&apos;s mean z-scores, and its precision says how often it is right.</source>
        <translation>Jede Regel erkennt ein Muster an den mittleren z-Werten eines Fensters; ihre Präzision gibt an, wie oft sie richtig liegt.</translation>
    </message>
    <message>
        <source>Shapley values</source>
        <translation>Shapley-Werte</translation>
    </message>
    <message>
        <source>The larger the value, the more the rules rely on that feature to tell the pattern.</source>
        <translation>Je größer der Wert, desto stärker stützen sich die Regeln beim Erkennen des Musters auf dieses Merkmal.</translation>
    </message>
    <message>
        <source>Generality</source>
        <translation>Verbreitung</translation>
    </message>
    <message>
        <source>An entropy near the largest possible means that everyone shows the pattern, and a low one that it belongs to a few.</source>
        <translation>Eine Entropie nahe dem Maximum bedeutet, dass alle das Muster zeigen, eine niedrige, dass es nur bei wenigen auftritt.</translation>
    </message>
    <message>
        <source>Cramér&apos;s V runs from 0 for no link to 1 for a perfect one; go by p_shift, since overlapping windows make the plain p too small.</source>
        <translation>Cramérs V reicht von 0 (kein Zusammenhang) bis 1 (perfekter Zusammenhang); richten Sie sich nach p_shift, da das einfache p wegen überlappender Fenster zu klein ausfällt.</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>Übergänge</translation>
    </message>
    <message>
        <source>Each row says how likely a pair in that pattern is to be in each pattern one window later.</source>
        <translation>Jede Zeile gibt an, mit welcher Wahrscheinlichkeit ein Paar in diesem Muster ein Fenster später im jeweiligen Muster ist.</translation>
    </message>
    <message>
        <source>Dwell times</source>
        <translation>Verweildauern</translation>
    </message>
    <message>
        <source>A stay is how long a pair keeps to one pattern without a break.</source>
        <translation>Eine Episode ist die Zeit, die ein Paar ohne Unterbrechung in einem Muster bleibt.</translation>
    </message>
    <message>
        <source>Change at transitions</source>
        <translation>Änderung an Übergängen</translation>
    </message>
    <message>
        <source>A metric that moves more at transitions than within patterns changes along with them.</source>
        <translation>Eine Metrik, die sich an Übergängen stärker bewegt als innerhalb der Muster, ändert sich mit ihnen.</translation>
    </message>
    <message>
        <source>Lead and lag</source>
        <translation>Zeitversetzte Korrelation</translation>
    </message>
    <message>
        <source>A peak to the right of 0 means that the metric follows the pattern, and one to the left that it comes first.</source>
        <translation>Ein Gipfel rechts von 0 bedeutet, dass die Metrik dem Muster folgt, einer links davon, dass sie ihm vorausgeht.</translation>
    </message>
    <message>
        <source>Feature pruning</source>
        <translation>Merkmalsauswahl</translation>
    </message>
    <message>
        <source>A feature goes if it hardly varies, repeats an earlier one, or the windows separate better without it.</source>
        <translation>Ein Merkmal entfällt, wenn es kaum variiert, ein früheres wiederholt oder sich die Fenster ohne es besser trennen.</translation>
    </message>
    <message>
        <source>Mean modularity</source>
        <translation>Mittlere Modularität</translation>
    </message>
    <message>
        <source>How often each group splits</source>
        <translation>Wie oft sich jede Gruppe teilt</translation>
    </message>
    <message>
        <source>How sharp its splits are</source>
        <translation>Wie scharf ihre Teilungen sind</translation>
    </message>
    <message>
        <source>Left out, since they have no fused graph: %1.</source>
        <translation>Ausgelassen, da ohne fusionierten Graphen: %1.</translation>
    </message>
    <message>
        <source>Windows in each tier, over all sessions</source>
        <translation>Fenster je Stufe, über alle Sitzungen</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>A metric that does not vary within a session has no tiers there.</source>
        <translation>Eine Metrik, die innerhalb einer Sitzung nicht variiert, hat dort keine Stufen.</translation>
    </message>
    <message>
        <source>%1 and %2 in %3, who change pattern most often</source>
        <translation>%1 und %2 in %3, die am häufigsten das Muster wechseln</translation>
    </message>
    <message>
        <source>Change from one window to the next</source>
        <translation>Änderung von einem Fenster zum nächsten</translation>
    </message>
    <message>
        <source>Mean absolute change</source>
        <translation>Mittlere absolute Änderung</translation>
    </message>
    <message>
        <source>At a transition</source>
        <translation>An einem Übergang</translation>
    </message>
    <message>
        <source>Within a pattern</source>
        <translation>Innerhalb eines Musters</translation>
    </message>
    <message>
        <source>Change at the commonest transitions</source>
        <translation>Änderung an den häufigsten Übergängen</translation>
    </message>
    <message>
        <source>Mean change</source>
        <translation>Mittlere Änderung</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>No pair changes its pattern from one window to the next.</source>
        <translation>Kein Paar wechselt von einem Fenster zum nächsten sein Muster.</translation>
    </message>
    <message>
        <source>From each pattern (row) to the next window&apos;s</source>
        <translation>Von jedem Muster (Zeile) zu dem des nächsten Fensters</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Where each pattern (row) leads once it ends</source>
        <translation>Wohin jedes Muster (Zeile) führt, wenn es endet</translation>
    </message>
    <message>
        <source>Share of its changes</source>
        <translation>Anteil seiner Wechsel</translation>
    </message>
    <message>
        <source>Neighbouring windows overlap, which by itself makes staying likely.</source>
        <translation>Benachbarte Fenster überlappen sich; schon das macht ein Verbleiben wahrscheinlich.</translation>
    </message>
    <message>
        <source>Median stay, with its quartiles</source>
        <translation>Median der Verweildauer, mit Quartilen</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Stays that last at least this long</source>
        <translation>Episoden, die mindestens so lange dauern</translation>
    </message>
    <message>
        <source>Share of stays</source>
        <translation>Anteil der Episoden</translation>
    </message>
    <message>
        <source>Density in %1, where it varies most</source>
        <translation>Dichte in %1, wo sie am stärksten variiert</translation>
    </message>
    <message>
        <source>The sessions with the lowest, middle and highest reciprocity</source>
        <translation>Die Sitzungen mit der niedrigsten, mittleren und höchsten Reziprozität</translation>
    </message>
    <message>
        <source>Across sessions</source>
        <translation>Über Sitzungen</translation>
    </message>
    <message>
        <source>Across windows</source>
        <translation>Über Fenster</translation>
    </message>
    <message>
        <source>Coefficient of variation</source>
        <translation>Variationskoeffizient</translation>
    </message>
    <message>
        <source>Variation of density</source>
        <translation>Variation der Dichte</translation>
    </message>
    <message>
        <source>Variation of the weighted metrics</source>
        <translation>Variation der gewichteten Metriken</translation>
    </message>
    <message>
        <source>Variation across sessions needs at least two of them.</source>
        <translation>Die Variation über Sitzungen erfordert mindestens zwei davon.</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Standardabweichung</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Spannweite</translation>
    </message>
    <message>
        <source>Reciprocity of conversation over each session&apos;s windows</source>
        <translation>Reziprozität des Gesprächs über die Fenster jeder Sitzung</translation>
    </message>
    <message>
        <source>Density of the fused graph over each session&apos;s windows</source>
        <translation>Dichte des fusionierten Graphen über die Fenster jeder Sitzung</translation>
    </message>
    <message>
        <source>Without speech there is no reciprocity: %1.</source>
        <translation>Ohne Sprechdaten gibt es keine Reziprozität: %1.</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Gespräch</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Aufmerksamkeit</translation>
    </message>
    <message>
        <source>Proximity</source>
        <translation>Nähe</translation>
    </message>
    <message>
        <source>Fused</source>
        <translation>Fusioniert</translation>
    </message>
    <message>
        <source>Addressed</source>
        <translation>Adressiert</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Reciprocity</source>
        <translation>Reziprozität</translation>
    </message>
    <message>
        <source>Weighted reciprocity</source>
        <translation>Gewichtete Reziprozität</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>Clusterkoeffizient</translation>
    </message>
    <message>
        <source>Weighted clustering</source>
        <translation>Gewichteter Clusterkoeffizient</translation>
    </message>
    <message>
        <source>%1 speaks</source>
        <translation>%1 spricht</translation>
    </message>
    <message>
        <source>%1 speaks to %2</source>
        <translation>%1 spricht zu %2</translation>
    </message>
    <message>
        <source>Both look at %1</source>
        <translation>Beide blicken auf %1</translation>
    </message>
    <message>
        <source>The feature %1 is kept.</source>
        <translation>Das Merkmal %1 wird beibehalten.</translation>
    </message>
    <message>
        <source>The feature %1 is left out, as no pair has its stream.</source>
        <translation>Das Merkmal %1 entfällt, da kein Paar den nötigen Datenstrom hat.</translation>
    </message>
    <message>
        <source>The feature %1 is left out, as it is constant in nearly every pair.</source>
        <translation>Das Merkmal %1 entfällt, da es bei fast jedem Paar konstant ist.</translation>
    </message>
    <message>
        <source>The feature %1 is left out, as it repeats %2 (r = %3).</source>
        <translation>Das Merkmal %1 entfällt, da es %2 wiederholt (r = %3).</translation>
    </message>
    <message>
        <source>The feature %1 is left out, as the silhouette is %2 higher without it.</source>
        <translation>Das Merkmal %1 entfällt, da die Silhouette ohne es um %2 höher ist.</translation>
    </message>
    <message>
        <source>No pair has the streams for these features, so patterns are found without them: %1.</source>
        <translation>Kein Paar hat die Datenströme für diese Merkmale, daher werden die Muster ohne sie ermittelt: %1.</translation>
    </message>
    <message>
        <source>Speaking entropy</source>
        <translation>Sprechentropie</translation>
    </message>
    <message>
        <source>Speaking imbalance</source>
        <translation>Sprechungleichgewicht</translation>
    </message>
    <message>
        <source>Objects shared</source>
        <translation>Gemeinsame Objekte</translation>
    </message>
    <message>
        <source>Joint fixations</source>
        <translation>Gemeinsame Fixationen</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Being near</source>
        <translation>Nahsein</translation>
    </message>
    <message>
        <source>Approach rate</source>
        <translation>Annäherungsrate</translation>
    </message>
    <message>
        <source>Time with speech</source>
        <translation>Sprechzeit</translation>
    </message>
    <message>
        <source>Overlapping speech</source>
        <translation>Überlappendes Sprechen</translation>
    </message>
    <message>
        <source>The quieter one&apos;s speech</source>
        <translation>Sprechzeit der stilleren Person</translation>
    </message>
    <message>
        <source>Speech this second</source>
        <translation>Sprechen in dieser Sekunde</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Redebeiträge</translation>
    </message>
    <message>
        <source>Changes of speaker</source>
        <translation>Sprecherwechsel</translation>
    </message>
    <message>
        <source>Shared gaze this second</source>
        <translation>Gemeinsamer Blick in dieser Sekunde</translation>
    </message>
    <message>
        <source>Time with shared gaze</source>
        <translation>Zeit mit gemeinsamem Blick</translation>
    </message>
    <message>
        <source>Stretches of shared gaze</source>
        <translation>Phasen gemeinsamen Blicks</translation>
    </message>
    <message>
        <source>Length of shared gaze</source>
        <translation>Dauer gemeinsamer Blicke</translation>
    </message>
    <message>
        <source>Pause in shared gaze</source>
        <translation>Pause zwischen gemeinsamen Blicken</translation>
    </message>
    <message>
        <source>Spread over objects</source>
        <translation>Streuung über Objekte</translation>
    </message>
    <message>
        <source>Least distance</source>
        <translation>Kleinster Abstand</translation>
    </message>
    <message>
        <source>Variation of distance</source>
        <translation>Variation des Abstands</translation>
    </message>
    <message>
        <source>Time near</source>
        <translation>Zeit in der Nähe</translation>
    </message>
    <message>
        <source>Relative speed</source>
        <translation>Relativgeschwindigkeit</translation>
    </message>
    <message>
        <source>Approach trend</source>
        <translation>Annäherungstrend</translation>
    </message>
    <message>
        <source>There is no feature “%1”.</source>
        <translation>Es gibt kein Merkmal „%1“.</translation>
    </message>
    <message>
        <source>Give default, auto or all, or a list from %1.</source>
        <translation>Geben Sie default, auto oder all an, oder eine Liste aus %1.</translation>
    </message>
    <message>
        <source>The part of MURMR that finds patterns could not be loaded: %1</source>
        <translation>Der Teil von MURMR, der Muster findet, ließ sich nicht laden: %1</translation>
    </message>
    <message>
        <source>The model was saved by a newer version of MURMR.</source>
        <translation>Das Modell wurde mit einer neueren MURMR-Version gespeichert.</translation>
    </message>
    <message>
        <source>Update MURMR to use it.</source>
        <translation>Aktualisieren Sie MURMR, um es zu verwenden.</translation>
    </message>
    <message>
        <source>This is not a MURMR model, or it is damaged.</source>
        <translation>Dies ist kein MURMR-Modell, oder es ist beschädigt.</translation>
    </message>
    <message>
        <source>Save the model again from the project that it came from.</source>
        <translation>Speichern Sie das Modell erneut aus dem Projekt, aus dem es stammt.</translation>
    </message>
    <message>
        <source>Add longer sessions, or choose a shorter window or other features.</source>
        <translation>Fügen Sie längere Sitzungen hinzu oder wählen Sie ein kürzeres Fenster oder andere Merkmale.</translation>
    </message>
    <message>
        <source>There are too few windows with data to find patterns in.</source>
        <translation>Es gibt zu wenige Fenster mit Daten, um Muster zu finden.</translation>
    </message>
    <message>
        <source>All windows are alike, so there are no patterns to tell apart.</source>
        <translation>Alle Fenster gleichen sich, daher lassen sich keine Muster unterscheiden.</translation>
    </message>
    <message>
        <source>The windows are too few or too alike for %1 patterns, and fall into %2.</source>
        <translation>Die Fenster sind zu wenige oder zu ähnlich für %1 Muster und ergeben nur %2.</translation>
    </message>
    <message>
        <source>The model was trained on windows of %1 s, not %2 s.</source>
        <translation>Das Modell wurde mit Fenstern von %1 s trainiert, nicht %2 s.</translation>
    </message>
    <message>
        <source>Set “window” to %1.</source>
        <translation>Setzen Sie „window“ auf %1.</translation>
    </message>
    <message>
        <source>%1 of %2 windows are unlike anything that the model was trained on, and are flagged.</source>
        <translation>%1 von %2 Fenstern gleichen nichts, womit das Modell trainiert wurde, und sind gekennzeichnet.</translation>
    </message>
    <message>
        <source>They have the nearest pattern, which may not describe them. If they are many, analyse without the model.</source>
        <translation>Sie erhalten das nächstliegende Muster, das sie womöglich nicht beschreibt. Sind es viele, analysieren Sie ohne das Modell.</translation>
    </message>
    <message>
        <source>%1 (no data)</source>
        <translation>%1 (keine Daten)</translation>
    </message>
    <message>
        <source>End it in .png, .svg or .pdf.</source>
        <translation>Verwenden Sie die Endung .png, .svg oder .pdf.</translation>
    </message>
    <message>
        <source>Save the figure</source>
        <translation>Abbildung speichern</translation>
    </message>
    <message>
        <source>Save as a Figure…</source>
        <translation>Als Abbildung speichern…</translation>
    </message>
    <message>
        <source>Copy as an Image</source>
        <translation>Als Bild kopieren</translation>
    </message>
    <message>
        <source>Copy the Table</source>
        <translation>Tabelle kopieren</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>MURMR models (*.murmr-model);;All files (*)</source>
        <translation>MURMR-Modelle (*.murmr-model);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Export a table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>Save the model</source>
        <translation>Modell speichern</translation>
    </message>
    <message>
        <source>Apply a saved model</source>
        <translation>Gespeichertes Modell anwenden</translation>
    </message>
    <message>
        <source>Export the table…</source>
        <translation>Tabelle exportieren…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>None was measured</source>
        <translation>Kein Kontakt gemessen</translation>
    </message>
    <message>
        <source>no data</source>
        <translation>keine Daten</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>%1 → %2: %3</source>
        <translation>%1 → %2: %3</translation>
    </message>
    <message>
        <source>%1 – %2: %3</source>
        <translation>%1 – %2: %3</translation>
    </message>
    <message>
        <source>%1% covered</source>
        <translation>%1 % abgedeckt</translation>
    </message>
    <message>
        <source>%1: centrality %2</source>
        <translation>%1: Zentralität %2</translation>
    </message>
    <message>
        <source>%1: no centrality here</source>
        <translation>%1: hier keine Zentralität</translation>
    </message>
    <message>
        <source>Change a threshold</source>
        <translation>Schwellenwert ändern</translation>
    </message>
    <message>
        <source>Shortest joint gaze (s)</source>
        <translation>Min. gemeinsamer Blick (s)</translation>
    </message>
    <message>
        <source>Near (m)</source>
        <translation>Nähe (m)</translation>
    </message>
    <message>
        <source>Set a clock</source>
        <translation>Uhr einstellen</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>Wie aufgenommen</translation>
    </message>
    <message>
        <source>Shared sound</source>
        <translation>Gemeinsamer Ton</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Von Hand</translation>
    </message>
    <message>
        <source>Double-click to set; clear the cell to return to what was found</source>
        <translation>Zum Festlegen doppelklicken; eine leere Zelle stellt den ermittelten Wert wieder her</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Datenstrom</translation>
    </message>
    <message>
        <source>Tables, from %1 s</source>
        <translation>Tabellen, ab %1 s</translation>
    </message>
    <message>
        <source>Offset (s)</source>
        <translation>Versatz (s)</translation>
    </message>
    <message>
        <source>Drift (ppm)</source>
        <translation>Drift (ppm)</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Moves with sound</source>
        <translation>Folgt dem Ton</translation>
    </message>
    <message>
        <source>The tables were stamped by the same clock as the person&apos;s sound file</source>
        <translation>Die Zeitstempel der Tabellen stammen von derselben Uhr wie die Tondatei der Person</translation>
    </message>
    <message>
        <source>Tie tables to sound</source>
        <translation>Tabellen an den Ton koppeln</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>Uhren</translation>
    </message>
    <message>
        <source>The track is turned about the vertical axis, and then shifted, into the shared room</source>
        <translation>Die Trajektorie wird um die Hochachse gedreht und dann in den gemeinsamen Raum verschoben</translation>
    </message>
    <message>
        <source>Move a person&apos;s track</source>
        <translation>Trajektorie einer Person verschieben</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Whether the analysis includes the person</source>
        <translation>Ob die Analyse die Person einbezieht</translation>
    </message>
    <message>
        <source>Include or exclude a person</source>
        <translation>Person ein- oder ausschließen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Double-click to rename</source>
        <translation>Zum Umbenennen doppelklicken</translation>
    </message>
    <message>
        <source>Rename a person</source>
        <translation>Person umbenennen</translation>
    </message>
    <message>
        <source>Recorded as</source>
        <translation>Aufgenommen als</translation>
    </message>
    <message>
        <source>Turn (°)</source>
        <translation>Drehung (°)</translation>
    </message>
    <message>
        <source>Shift x (m)</source>
        <translation>Versatz x (m)</translation>
    </message>
    <message>
        <source>Shift y (m)</source>
        <translation>Versatz y (m)</translation>
    </message>
    <message>
        <source>Shift z (m)</source>
        <translation>Versatz z (m)</translation>
    </message>
    <message>
        <source>Labelled by %1</source>
        <translation>Gelabelt von %1</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>The pair&apos;s weight</source>
        <translation>Gewicht des Paars</translation>
    </message>
    <message>
        <source>%1
Double-click to edit.</source>
        <translation>%1
Zum Bearbeiten doppelklicken.</translation>
    </message>
    <message>
        <source>%1&apos;s head faces</source>
        <translation>Kopf von %1 zeigt auf</translation>
    </message>
    <message>
        <source>%1 looks at</source>
        <translation>%1 blickt auf</translation>
    </message>
    <message>
        <source>Coders&apos; labels</source>
        <translation>Labels der Kodierenden</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>2. Word the codebook</source>
        <translation>2. Codebuch formulieren</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>Neuer Code</translation>
    </message>
    <message>
        <source>Add a code of your own</source>
        <translation>Eigenen Code hinzufügen</translation>
    </message>
    <message>
        <source>Codebook</source>
        <translation>Codebuch</translation>
    </message>
    <message>
        <source>Whether coders can choose it</source>
        <translation>Ob Kodierende ihn wählen können</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>Taste</translation>
    </message>
    <message>
        <source>What to look for</source>
        <translation>Worauf zu achten ist</translation>
    </message>
    <message>
        <source>Another code is named “%1”.</source>
        <translation>Ein anderer Code heißt bereits „%1“.</translation>
    </message>
    <message>
        <source>Every codebook has “%1” under this name.</source>
        <translation>Jedes Codebuch enthält „%1“ unter diesem Namen.</translation>
    </message>
    <message>
        <source>Edit the Codebook</source>
        <translation>Codebuch bearbeiten</translation>
    </message>
    <message>
        <source>3. Share it among coders</source>
        <translation>3. Auf Kodierende verteilen</translation>
    </message>
    <message>
        <source>Coders</source>
        <translation>Kodierende</translation>
    </message>
    <message>
        <source>Coded twice</source>
        <translation>Doppelt kodiert</translation>
    </message>
    <message>
        <source>New coder</source>
        <translation>Neue Person</translation>
    </message>
    <message>
        <source>Coder</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Gelabelt</translation>
    </message>
    <message>
        <source>Type a coder&apos;s name, and press Enter</source>
        <translation>Namen eingeben und Eingabetaste drücken</translation>
    </message>
    <message>
        <source>Draw a sample first</source>
        <translation>Ziehen Sie zuerst eine Stichprobe</translation>
    </message>
    <message>
        <source>Your labels are saved in the project.</source>
        <translation>Ihre Labels sind im Projekt gespeichert.</translation>
    </message>
    <message>
        <source>Write a coder pack</source>
        <translation>Kodierpaket erstellen</translation>
    </message>
    <message>
        <source>Coder packs (*.murmr-pack)</source>
        <translation>Kodierpakete (*.murmr-pack)</translation>
    </message>
    <message>
        <source>Add labels</source>
        <translation>Labels hinzufügen</translation>
    </message>
    <message>
        <source>Coder packs and tables (*.murmr-pack *.csv *.tsv *.txt);;All files (*)</source>
        <translation>Kodierpakete und Tabellen (*.murmr-pack *.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Start coding</source>
        <translation>Kodieren</translation>
    </message>
    <message>
        <source>Write a pack…</source>
        <translation>Paket erstellen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Merge a pack or CSV…</source>
        <translation>Paket/CSV zusammenführen…</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>Predicted: %1
Labelled: %2</source>
        <translation>Vorhergesagt: %1
Gelabelt: %2</translation>
    </message>
    <message>
        <source>The coders&apos; own labels stay as they are.</source>
        <translation>Die Labels der Kodierenden bleiben unverändert.</translation>
    </message>
    <message>
        <source>Windows that coders label differently come up here for a verdict.</source>
        <translation>Fenster, die Kodierende unterschiedlich labeln, erscheinen hier zur Entscheidung.</translation>
    </message>
    <message>
        <source>Give a Verdict</source>
        <translation>Entscheidung treffen</translation>
    </message>
    <message>
        <source>Your verdict</source>
        <translation>Ihre Entscheidung</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>mean of the patterns</source>
        <translation>Mittel der Muster</translation>
    </message>
    <message>
        <source>Empty for %1: %2</source>
        <translation>Leer bei %1: %2</translation>
    </message>
    <message>
        <source>Person %1</source>
        <translation>Person %1</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Take the pack&apos;s labels</source>
        <translation>Labels des Pakets übernehmen</translation>
    </message>
    <message>
        <source>Windows of the cell</source>
        <translation>Fenster der Zelle</translation>
    </message>
    <message>
        <source>Whose labels</source>
        <translation>Wessen Labels</translation>
    </message>
    <message>
        <source>Whose predictions</source>
        <translation>Wessen Vorhersagen</translation>
    </message>
    <message>
        <source>Rows are what the model predicted, and columns what was labelled.</source>
        <translation>Die Zeilen zeigen die Vorhersagen des Modells, die Spalten die vergebenen Labels.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>There are no labels yet. Draw a sample and start coding, or merge a pack or a CSV file.</source>
        <translation>Es gibt noch keine Labels. Ziehen Sie eine Stichprobe und kodieren Sie sie, oder führen Sie ein Paket oder eine CSV-Datei mit dem Projekt zusammen.</translation>
    </message>
    <message>
        <source>Labels as CSV…</source>
        <translation>Labels als CSV…</translation>
    </message>
    <message>
        <source>Measures as CSV…</source>
        <translation>Maße als CSV…</translation>
    </message>
    <message>
        <source>Confusion as CSV…</source>
        <translation>Konfusion als CSV…</translation>
    </message>
    <message>
        <source>The sample as CSV…</source>
        <translation>Stichprobe als CSV…</translation>
    </message>
    <message>
        <source>Wrote an ELAN file for each session into %1.</source>
        <translation>Für jede Sitzung wurde eine ELAN-Datei nach %1 geschrieben.</translation>
    </message>
    <message>
        <source>Labels for ELAN…</source>
        <translation>Labels für ELAN…</translation>
    </message>
    <message>
        <source>Choose an empty folder for the ELAN files</source>
        <translation>Leeren Ordner für die ELAN-Dateien wählen</translation>
    </message>
    <message>
        <source>Consensus of the coders</source>
        <translation>Konsens der Kodierenden</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>Click a count to list its windows. Double-click to open them in Explore.</source>
        <translation>Ein Klick auf eine Zahl listet ihre Fenster auf. Ein Doppelklick öffnet sie in „Erkunden“.</translation>
    </message>
    <message>
        <source>Against the model</source>
        <translation>Gegenüber dem Modell</translation>
    </message>
    <message>
        <source>Between coders</source>
        <translation>Zwischen Kodierenden</translation>
    </message>
    <message>
        <source>1. Draw a sample</source>
        <translation>1. Stichprobe ziehen</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>The sample is drawn.</source>
        <translation>Die Stichprobe ist gezogen.</translation>
    </message>
    <message>
        <source>Draw another</source>
        <extracomment>Draw a sample at random.</extracomment>
        <translation>Neu ziehen</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Analyse the study first, so that there are patterns to check.</source>
        <translation>Analysieren Sie zuerst die Studie, damit es Muster zum Prüfen gibt.</translation>
    </message>
    <message>
        <source>The sample has %1 windows, drawn with seed %2.</source>
        <translation>Die Stichprobe hat %1 Fenster, gezogen mit Seed %2.</translation>
    </message>
    <message>
        <source>Drawing another keeps all labels.</source>
        <translation>Beim erneuten Ziehen bleiben alle Labels erhalten.</translation>
    </message>
    <message>
        <source>It keeps the predictions of run %1.</source>
        <translation>Sie behält die Vorhersagen von Lauf %1.</translation>
    </message>
    <message>
        <source>An import has replaced the session while it was being recorded.</source>
        <translation>Ein Import hat die Sitzung während der Aufnahme ersetzt.</translation>
    </message>
    <message>
        <source>Record it again under another name.</source>
        <translation>Nehmen Sie sie unter einem anderen Namen erneut auf.</translation>
    </message>
    <message>
        <source>This is not the file that was imported: it has another length.</source>
        <translation>Dies ist nicht die importierte Datei: Sie hat eine andere Länge.</translation>
    </message>
    <message>
        <source>Put the original back, or import the session again.</source>
        <translation>Legen Sie das Original zurück oder importieren Sie die Sitzung erneut.</translation>
    </message>
    <message>
        <source>“%1” was added or changed by another program.</source>
        <translation>„%1“ wurde von einem anderen Programm hinzugefügt oder geändert.</translation>
    </message>
    <message>
        <source>The run no longer fits its recordings.</source>
        <translation>Der Lauf passt nicht mehr zu seinen Aufnahmen.</translation>
    </message>
    <message>
        <source>Analyse the study again.</source>
        <translation>Analysieren Sie die Studie erneut.</translation>
    </message>
    <message>
        <source>This file lies among the recordings, and would be lost.</source>
        <translation>Diese Datei liegt bei den Aufnahmen und ginge verloren.</translation>
    </message>
    <message>
        <source>A change to this file was cut off, and cannot be undone while it is read-only.</source>
        <translation>Eine Änderung an dieser Datei wurde unterbrochen und lässt sich nicht zurücknehmen, solange die Datei schreibgeschützt ist.</translation>
    </message>
    <message>
        <source>Copy it together with “%1” to a place where you may write.</source>
        <translation>Kopieren Sie sie zusammen mit „%1“ an einen Ort, an dem Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>This file or its folder is read-only.</source>
        <translation>Diese Datei oder ihr Ordner ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>This file was moved or replaced while it was open.</source>
        <translation>Diese Datei wurde verschoben oder ersetzt, während sie geöffnet war.</translation>
    </message>
    <message>
        <source>Open it again.</source>
        <translation>Öffnen Sie sie erneut.</translation>
    </message>
    <message>
        <source>Another program is using this file.</source>
        <translation>Ein anderes Programm verwendet diese Datei.</translation>
    </message>
    <message>
        <source>This file cannot be opened.</source>
        <translation>Diese Datei lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>The disk is full or failing. The file is as it was.</source>
        <translation>Der Datenträger ist voll oder fehlerhaft. Die Datei ist unverändert.</translation>
    </message>
    <message>
        <source>Another program has changed the project meanwhile.</source>
        <translation>Ein anderes Programm hat das Projekt inzwischen geändert.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Beyond this computer, a session is sent only through TLS.</source>
        <translation>An andere Computer wird eine Sitzung nur über TLS gesendet.</translation>
    </message>
    <message>
        <source>Give the fingerprint that the receiver shows.</source>
        <translation>Geben Sie den Fingerabdruck an, den der Empfänger anzeigt.</translation>
    </message>
    <message>
        <source>The folder holds %1 sessions.</source>
        <translation>Der Ordner enthält %1 Sitzungen.</translation>
    </message>
    <message>
        <source>Name the folder of one of them.</source>
        <translation>Geben Sie den Ordner einer dieser Sitzungen an.</translation>
    </message>
    <message>
        <source>The receiver does not answer.</source>
        <translation>Der Empfänger antwortet nicht.</translation>
    </message>
    <message>
        <source>What it had acknowledged is saved.</source>
        <translation>Was er bestätigt hatte, ist gespeichert.</translation>
    </message>
    <message>
        <source>The connection to %1, port %2, failed: %3.</source>
        <translation>Die Verbindung zu %1, Port %2, ist fehlgeschlagen: %3.</translation>
    </message>
    <message>
        <source>Start the receiver first, and give its port and any fingerprint.</source>
        <translation>Starten Sie zuerst den Empfänger und geben Sie seinen Port und gegebenenfalls den Fingerabdruck an.</translation>
    </message>
    <message>
        <source>The receiver&apos;s certificate has another fingerprint, so nothing was sent.</source>
        <translation>Das Zertifikat des Empfängers hat einen anderen Fingerabdruck, daher wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>Give the one that the receiver shows.</source>
        <translation>Geben Sie den an, den der Empfänger anzeigt.</translation>
    </message>
    <message>
        <source>What answers on that port is not a MURMR receiver.</source>
        <translation>An diesem Port antwortet etwas anderes als ein MURMR-Empfänger.</translation>
    </message>
    <message>
        <source>The receiver ended the session at %1.</source>
        <translation>Der Empfänger hat die Sitzung bei %1 beendet.</translation>
    </message>
    <message>
        <source>The receiver refused: %1</source>
        <translation>Der Empfänger hat abgelehnt: %1</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>Die Verbindung wurde unterbrochen.</translation>
    </message>
    <message>
        <source>A line is longer than the limit of %1 bytes.</source>
        <translation>Eine Zeile ist länger als die zulässigen %1 Byte.</translation>
    </message>
    <message>
        <source>End each message with a line feed.</source>
        <translation>Beenden Sie jede Nachricht mit einem Zeilenvorschub.</translation>
    </message>
    <message>
        <source>It sends more than the limit of %1 lines a second.</source>
        <translation>Es sendet mehr als die zulässigen %1 Zeilen pro Sekunde.</translation>
    </message>
    <message>
        <source>Send samples at a lower rate.</source>
        <translation>Senden Sie die Messwerte mit geringerer Rate.</translation>
    </message>
    <message>
        <source>It sent data before its welcome.</source>
        <translation>Es hat Daten gesendet, bevor es „welcome“ erhielt.</translation>
    </message>
    <message>
        <source>Send “hello”, answer the pings, and wait for “welcome”.</source>
        <translation>Senden Sie „hello“, beantworten Sie die Pings und warten Sie auf „welcome“.</translation>
    </message>
    <message>
        <source>It did not finish its greeting within %1 s.</source>
        <translation>Es hat seine Anmeldung nicht innerhalb von %1 s abgeschlossen.</translation>
    </message>
    <message>
        <source>It was silent for %1 s.</source>
        <translation>Es hat %1 s lang nichts gesendet.</translation>
    </message>
    <message>
        <source>%1 has been left out for %2.</source>
        <translation>%1 ist seit %2 außen vor.</translation>
    </message>
    <message>
        <source>%1 has not spoken for %2.</source>
        <translation>%1 hat seit %2 nicht gesprochen.</translation>
    </message>
    <message>
        <source>%1 has done most of the talking for %2.</source>
        <translation>%1 hat seit %2 den größten Redeanteil.</translation>
    </message>
    <message>
        <source>The group has been split into %1 for %2.</source>
        <translation>Die Gruppe ist seit %2 in %1 geteilt.</translation>
    </message>
    <message>
        <source>The file does not hold both a certificate and its private key.</source>
        <translation>Die Datei enthält nicht sowohl ein Zertifikat als auch dessen privaten Schlüssel.</translation>
    </message>
    <message>
        <source>Put both into it, as PEM and without a password.</source>
        <translation>Legen Sie beides darin ab, als PEM und ohne Passwort.</translation>
    </message>
    <message>
        <source>MURMR cannot listen on %1, port %2: %3.</source>
        <translation>MURMR kann auf %1, Port %2, nicht empfangen: %3.</translation>
    </message>
    <message>
        <source>Choose another port, or an address of this computer.</source>
        <translation>Wählen Sie einen anderen Port oder eine Adresse dieses Computers.</translation>
    </message>
    <message>
        <source>“%1” is not an IP address.</source>
        <translation>„%1“ ist keine IP-Adresse.</translation>
    </message>
    <message>
        <source>Give one such as 127.0.0.1.</source>
        <translation>Geben Sie eine Adresse wie 127.0.0.1 an.</translation>
    </message>
    <message>
        <source>Line %1 was received before.</source>
        <translation>Zeile %1 wurde bereits empfangen.</translation>
    </message>
    <message>
        <source>Go on from the “next” of the welcome.</source>
        <translation>Fahren Sie ab dem „next“ aus „welcome“ fort.</translation>
    </message>
    <message>
        <source>A person may send at most %1 lines in a session.</source>
        <translation>Eine Person darf je Sitzung höchstens %1 Zeilen senden.</translation>
    </message>
    <message>
        <source>Start another session.</source>
        <translation>Starten Sie eine neue Sitzung.</translation>
    </message>
    <message>
        <source>Lines that the headset numbered and never sent: %1.</source>
        <translation>Zeilen, die das Headset nummeriert, aber nie gesendet hat: %1.</translation>
    </message>
    <message>
        <source>Have it keep its lines until they are acknowledged.</source>
        <translation>Lassen Sie es seine Zeilen aufbewahren, bis sie bestätigt sind.</translation>
    </message>
    <message>
        <source>Samples that came out of order were dropped: %1.</source>
        <translation>Messwerte in falscher Reihenfolge wurden verworfen: %1.</translation>
    </message>
    <message>
        <source>Stamp them with a clock that never goes back.</source>
        <translation>Verwenden Sie für die Zeitstempel eine Uhr, die nie zurückspringt.</translation>
    </message>
    <message>
        <source>“%1” lies in the future.</source>
        <translation>„%1“ liegt in der Zukunft.</translation>
    </message>
    <message>
        <source>Send seconds, from the clock that answers the pings.</source>
        <translation>Senden Sie Sekunden, nach der Uhr, mit der die Pings beantwortet werden.</translation>
    </message>
    <message>
        <source>“%1” lies over 24 hours from the session&apos;s start.</source>
        <translation>„%1“ liegt über 24 Stunden vom Beginn der Sitzung entfernt.</translation>
    </message>
    <message>
        <source>A line is not JSON: %1 at byte %2.</source>
        <translation>Eine Zeile ist kein JSON: %1 bei Byte %2.</translation>
    </message>
    <message>
        <source>Send one object per line, in UTF-8 and with decimal points.</source>
        <translation>Senden Sie ein Objekt je Zeile, in UTF-8 und mit Dezimalpunkten.</translation>
    </message>
    <message>
        <source>“%1” is missing, or has a value that cannot be used.</source>
        <translation>„%1“ fehlt oder hat einen unbrauchbaren Wert.</translation>
    </message>
    <message>
        <source>See the protocol in the manual&apos;s page on live sessions.</source>
        <translation>Das Protokoll steht im Handbuch auf der Seite zu Live-Sitzungen.</translation>
    </message>
    <message>
        <source>The session already has %1 people, which is the limit.</source>
        <translation>Die Sitzung hat bereits die Obergrenze von %1 Personen erreicht.</translation>
    </message>
    <message>
        <source>The session has more than the limit of %1 boxes and spheres.</source>
        <translation>Die Sitzung hat mehr als die zulässigen %1 Quader und Kugeln.</translation>
    </message>
    <message>
        <source>Send only those that people work with.</source>
        <translation>Senden Sie nur die, mit denen gearbeitet wird.</translation>
    </message>
    <message>
        <source>OpenSSL could not make a certificate.</source>
        <translation>OpenSSL konnte kein Zertifikat erstellen.</translation>
    </message>
    <message>
        <source>Give one of your own with --certificate.</source>
        <translation>Geben Sie mit --certificate ein eigenes an.</translation>
    </message>
    <message>
        <source>The certificate cannot be opened: %1.</source>
        <translation>Das Zertifikat lässt sich nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>The token is wrong.</source>
        <translation>Das Token ist falsch.</translation>
    </message>
    <message>
        <source>The receiver speaks version %1 of the protocol.</source>
        <translation>Der Empfänger verwendet Version %1 des Protokolls.</translation>
    </message>
    <message>
        <source>Update the older side.</source>
        <translation>Aktualisieren Sie die ältere Seite.</translation>
    </message>
    <message>
        <source>The receiver has its limit of %1 connections.</source>
        <translation>Der Empfänger hat die Obergrenze von %1 Verbindungen erreicht.</translation>
    </message>
    <message>
        <source>The receiver is recording another session.</source>
        <translation>Der Empfänger nimmt gerade eine andere Sitzung auf.</translation>
    </message>
    <message>
        <source>Give all headsets the same session name, or wait for its end.</source>
        <translation>Geben Sie allen Headsets denselben Sitzungsnamen oder warten Sie das Ende der Sitzung ab.</translation>
    </message>
    <message>
        <source>“%1” is already connected.</source>
        <translation>„%1“ ist bereits verbunden.</translation>
    </message>
    <message>
        <source>Give each headset a name of its own.</source>
        <translation>Geben Sie jedem Headset einen eigenen Namen.</translation>
    </message>
    <message>
        <source>A new connection has taken its place.</source>
        <translation>Eine neue Verbindung ist an die Stelle getreten.</translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <translation>%1 ist zurück.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 ist beigetreten.</translation>
    </message>
    <message>
        <source>%1 was dropped. %2</source>
        <translation>%1 wurde getrennt. %2</translation>
    </message>
    <message>
        <source>%1 What arrives is kept until it can be saved.</source>
        <translation>%1 Eingehende Daten werden aufbewahrt, bis sie gespeichert werden können.</translation>
    </message>
    <message>
        <source>The patterns come in with the sample. Double-click a cell to say what a coder should see and hear.</source>
        <translation>Die Muster kommen mit der Stichprobe hinzu. Doppelklicken Sie auf eine Zelle, um anzugeben, was Kodierende sehen und hören sollten.</translation>
    </message>
    <message>
        <source>Coding as %1</source>
        <translation>Sie kodieren als %1</translation>
    </message>
    <message>
        <source>“%1” is saved. “murmr-cli analyze” gives its final results.</source>
        <translation>„%1“ ist gespeichert. „murmr-cli analyze“ liefert die endgültigen Ergebnisse.</translation>
    </message>
    <message>
        <source>Record streamed sessions, and print each window&apos;s results</source>
        <translation>Gestreamte Sitzungen aufnehmen und die Ergebnisse jedes Fensters ausgeben</translation>
    </message>
    <message>
        <source>The port; 0 picks a free one</source>
        <translation>Der Port; 0 wählt einen freien</translation>
    </message>
    <message>
        <source>What headsets must give; one is made if it is left out</source>
        <translation>Was Headsets angeben müssen; ohne Angabe wird eines erzeugt</translation>
    </message>
    <message>
        <source>Also give the patterns of a saved model</source>
        <translation>Auch die Muster eines gespeicherten Modells ausgeben</translation>
    </message>
    <message>
        <source>Exit after one session</source>
        <translation>Nach einer Sitzung beenden</translation>
    </message>
    <message>
        <source>The address, 127.0.0.1 unless given; beyond this computer, TLS is used</source>
        <translation>Die Adresse, ohne Angabe 127.0.0.1; über diesen Computer hinaus wird TLS verwendet</translation>
    </message>
    <message>
        <source>Use TLS on this computer too</source>
        <translation>TLS auch auf diesem Computer verwenden</translation>
    </message>
    <message>
        <source>A certificate and its key as PEM, made if the file is missing</source>
        <translation>Ein Zertifikat samt Schlüssel als PEM; fehlt die Datei, wird sie erzeugt</translation>
    </message>
    <message>
        <source>Stream a recorded session to a receiver, as its headsets would</source>
        <translation>Eine aufgenommene Sitzung an einen Empfänger streamen, wie ihre Headsets es täten</translation>
    </message>
    <message>
        <source>The receiver&apos;s port</source>
        <translation>Der Port des Empfängers</translation>
    </message>
    <message>
        <source>The receiver&apos;s token</source>
        <translation>Das Token des Empfängers</translation>
    </message>
    <message>
        <source>How many times faster than life</source>
        <translation>Wievielmal schneller als in Echtzeit</translation>
    </message>
    <message>
        <source>The receiver&apos;s address, 127.0.0.1 unless given</source>
        <translation>Die Adresse des Empfängers, ohne Angabe 127.0.0.1</translation>
    </message>
    <message>
        <source>Use TLS, and trust only the certificate with this SHA-256</source>
        <translation>TLS verwenden und nur dem Zertifikat mit diesem SHA-256 vertrauen</translation>
    </message>
    <message>
        <source>Send microphone levels in place of the speech found in sound files</source>
        <translation>Mikrofonpegel statt der aus Tondateien ermittelten Sprechdaten senden</translation>
    </message>
    <message>
        <source>Give a number above 0.</source>
        <translation>Geben Sie eine Zahl über 0 an.</translation>
    </message>
    <message>
        <source>The receiver has saved “%1”.</source>
        <translation>Der Empfänger hat „%1“ gespeichert.</translation>
    </message>
    <message>
        <source>With this file, the session has more than the limit of %1 files with sound, or of %2 hours of sound.</source>
        <translation>Mit dieser Datei überschreitet die Sitzung die Obergrenze von %1 Dateien mit Ton oder von %2 Stunden Ton.</translation>
    </message>
    <message>
        <source>Keep one or two files for each person, cut to the session.</source>
        <translation>Behalten Sie je Person ein oder zwei Dateien, auf die Sitzung gekürzt.</translation>
    </message>
    <message>
        <source>Someone without a microphone seems to talk, and some of that may count as the wearers&apos; speech.</source>
        <translation>Offenbar spricht jemand ohne Mikrofon; ein Teil davon wird womöglich den Personen mit Mikrofon zugerechnet.</translation>
    </message>
    <message>
        <source>The profile has more than the limit of %1 streams.</source>
        <translation>Das Profil hat mehr als die zulässigen %1 Datenströme.</translation>
    </message>
    <message>
        <source>“%1” is none of %2&apos;s sound and video files, and was passed over.</source>
        <translation>„%1“ ist keine Ton- oder Videodatei von %2 und wurde übersprungen.</translation>
    </message>
    <message>
        <source>Under “media”, write the file&apos;s name without its folder.</source>
        <translation>Schreiben Sie unter „media“ den Dateinamen ohne Ordner.</translation>
    </message>
    <message>
        <source>From %1 s on, the file runs for longer than the limit of 24 hours.</source>
        <translation>Ab %1 s läuft die Datei länger als die zulässigen 24 Stunden.</translation>
    </message>
    <message>
        <source>Check the unit of its times, or cut it to the session.</source>
        <translation>Prüfen Sie die Einheit ihrer Zeiten oder kürzen Sie sie auf die Sitzung.</translation>
    </message>
    <message>
        <source>The file runs for longer than the limit of 24 hours.</source>
        <translation>Die Datei läuft länger als die zulässigen 24 Stunden.</translation>
    </message>
    <message>
        <source>There is not enough memory to read the file.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus, um die Datei zu lesen.</translation>
    </message>
    <message>
        <source>The session has more than the limit of %L1 recordings and folders, or of %L2 files in all.</source>
        <translation>Die Sitzung überschreitet die Obergrenze von %L1 Aufnahmen und Ordnern oder von insgesamt %L2 Dateien.</translation>
    </message>
    <message>
        <source>The folder lies deeper in its session than the limit of %1 levels.</source>
        <translation>Der Ordner liegt in seiner Sitzung tiefer als die zulässigen %1 Ebenen.</translation>
    </message>
    <message>
        <source>Move its files up, or remove the links that run in a circle.</source>
        <translation>Verschieben Sie seine Dateien nach oben oder entfernen Sie die Verknüpfungen, die im Kreis führen.</translation>
    </message>
    <message>
        <source>With this file, the session has more than the limit of %1 objects.</source>
        <translation>Mit dieser Datei hat die Sitzung mehr als die zulässigen %1 Objekte.</translation>
    </message>
    <message>
        <source>This is a folder, a pipe or a device.</source>
        <translation>Dies ist ein Ordner, eine Pipe oder ein Gerät.</translation>
    </message>
    <message>
        <source>Give a file.</source>
        <translation>Geben Sie eine Datei an.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %L1 lines.</source>
        <translation>Die Datei hat mehr als die zulässigen %L1 Zeilen.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 MB of zero bytes.</source>
        <translation>Die Datei enthält mehr als die zulässigen %1 MB an Nullbytes.</translation>
    </message>
    <message>
        <source>Check that it is text, and that it was copied whole.</source>
        <translation>Prüfen Sie, ob es eine Textdatei ist und sie vollständig kopiert wurde.</translation>
    </message>
    <message>
        <source>The XML is nested deeper than the limit of %1 levels.</source>
        <translation>Das XML ist tiefer verschachtelt als die zulässigen %1 Ebenen.</translation>
    </message>
    <message>
        <source>Copy or export it again.</source>
        <translation>Kopieren oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The picture has more than the limit of %L1 pixels.</source>
        <translation>Das Bild hat mehr als die zulässigen %L1 Pixel.</translation>
    </message>
    <message>
        <source>The sound is past the limit of %1 channels, or of %L2 to %L3 samples a second.</source>
        <translation>Der Ton liegt außerhalb der Grenzen von %1 Kanälen oder von %L2 bis %L3 Abtastwerten pro Sekunde.</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>“face_forward” and “face_up” are not two different directions.</source>
        <translation>„face_forward“ und „face_up“ sind nicht zwei verschiedene Richtungen.</translation>
    </message>
    <message>
        <source>Give both, as in [0, 0, 1] and [0, 1, 0].</source>
        <translation>Geben Sie beide an, etwa [0, 0, 1] und [0, 1, 0].</translation>
    </message>
    <message>
        <source>Waiting for headsets…</source>
        <translation>Warten auf Headsets…</translation>
    </message>
    <message>
        <source>● %1  %2</source>
        <translation>● %1  %2</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Saved. Preparing the report…</source>
        <translation>Gespeichert. Bericht wird vorbereitet…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Wird gestartet…</translation>
    </message>
    <message>
        <source>Address %1</source>
        <translation>Adresse %1</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>Port %1</translation>
    </message>
    <message>
        <source>Token %1</source>
        <translation>Token %1</translation>
    </message>
    <message>
        <source>Fingerprint %1</source>
        <translation>Fingerabdruck %1</translation>
    </message>
    <message>
        <source>Rehearsal: nothing is kept</source>
        <translation>Probe: Nichts wird gespeichert</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Mark this moment (M)</source>
        <translation>Moment markieren (M)</translation>
    </message>
    <message>
        <source>Stop and open the report</source>
        <translation>Stoppen und Bericht öffnen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Tell me when</source>
        <translation>Hinweis geben bei</translation>
    </message>
    <message>
        <source>Someone is left out for</source>
        <translation>Jemand ist außen vor seit</translation>
    </message>
    <message>
        <source>Someone is silent for</source>
        <translation>Jemand schweigt seit</translation>
    </message>
    <message>
        <source>One person dominates for</source>
        <translation>Eine Person dominiert seit</translation>
    </message>
    <message>
        <source>The group is split for</source>
        <translation>Die Gruppe ist geteilt seit</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Nothing calls for your attention.</source>
        <translation>Nichts erfordert Ihre Aufmerksamkeit.</translation>
    </message>
    <message>
        <source>Sociogram of the newest window</source>
        <translation>Soziogramm des neuesten Fensters</translation>
    </message>
    <message>
        <source>The group shows here once two people have joined.</source>
        <translation>Die Gruppe erscheint hier, sobald zwei Personen beigetreten sind.</translation>
    </message>
    <message>
        <source>The first window closes in %1.</source>
        <translation>Das erste Fenster endet in %1.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>provisional until the session ends</source>
        <translation>vorläufig bis zum Ende der Sitzung</translation>
    </message>
    <message>
        <source>data from %1 is missing</source>
        <translation>Daten von %1 fehlen</translation>
    </message>
    <message>
        <source>Sociogram</source>
        <translation>Soziogramm</translation>
    </message>
    <message>
        <source>%1 behind</source>
        <translation>%1 im Rückstand</translation>
    </message>
    <message>
        <source>Streaming</source>
        <translation>Sendet</translation>
    </message>
    <message>
        <source>Sends no data</source>
        <translation>Sendet keine Daten</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>gaze</source>
        <translation>Blick</translation>
    </message>
    <message>
        <source>pose</source>
        <translation>Pose</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>Datenströme</translation>
    </message>
    <message>
        <source>Those with data in the last seconds</source>
        <translation>Die mit Daten in den letzten Sekunden</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>The most that its times may be off by</source>
        <translation>Die größtmögliche Abweichung seiner Zeiten</translation>
    </message>
    <message>
        <source>±%L1 ms</source>
        <translation>±%L1 ms</translation>
    </message>
    <message>
        <source>Lines/s</source>
        <translation>Zeilen/s</translation>
    </message>
    <message>
        <source>Messages per second</source>
        <translation>Nachrichten pro Sekunde</translation>
    </message>
    <message>
        <source>Headsets</source>
        <translation>Headsets</translation>
    </message>
    <message>
        <source>Each headset shows here as it connects. Give it the address, the port and the token above.</source>
        <translation>Jedes Headset erscheint hier, sobald es sich verbindet. Geben Sie ihm Adresse, Port und Token von oben.</translation>
    </message>
    <message>
        <source>Receive from headsets</source>
        <translation>Von Headsets empfangen</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Nur dieser Computer</translation>
    </message>
    <message>
        <source>The network, encrypted</source>
        <translation>Netzwerk, verschlüsselt</translation>
    </message>
    <message>
        <source>Any free one</source>
        <translation>Beliebiger freier</translation>
    </message>
    <message>
        <source>Every headset must give it. It is never saved.</source>
        <translation>Jedes Headset muss es angeben. Es wird nie gespeichert.</translation>
    </message>
    <message>
        <source>Listen to</source>
        <translation>Empfang</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Start listening</source>
        <translation>Empfang starten</translation>
    </message>
    <message>
        <source>Those of this project</source>
        <translation>Die dieses Projekts</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>From a saved model…</source>
        <translation>Aus gespeichertem Modell…</translation>
    </message>
    <message>
        <source>Choose a saved model</source>
        <translation>Gespeichertes Modell wählen</translation>
    </message>
    <message>
        <source>Choose a project to record into</source>
        <translation>Projekt für die Aufnahme wählen</translation>
    </message>
    <message>
        <source>MURMR projects (*.murmr);;All files (*)</source>
        <translation>MURMR-Projekte (*.murmr);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Rehearse with a simulated group</source>
        <translation>Mit simulierter Gruppe proben</translation>
    </message>
    <message>
        <source>Rehearse with a recorded session…</source>
        <translation>Mit aufgenommener Sitzung proben…</translation>
    </message>
    <message>
        <source>Watch a group as it works</source>
        <translation>Eine Gruppe bei der Arbeit beobachten</translation>
    </message>
    <message>
        <source>Headsets stream to this computer. You see who works with whom, and have the report when you stop.</source>
        <translation>Headsets streamen an diesen Computer. Sie sehen, wer mit wem arbeitet, und erhalten am Ende den Bericht.</translation>
    </message>
    <message>
        <source>No headsets at hand? A rehearsal changes nothing in your project.</source>
        <translation>Keine Headsets zur Hand? Eine Probe ändert nichts an Ihrem Projekt.</translation>
    </message>
    <message>
        <source>Choose a session</source>
        <translation>Sitzung wählen</translation>
    </message>
    <message>
        <source>Who speaks, and what each pair does, will unfold here.</source>
        <translation>Hier erscheint nach und nach, wer spricht und was jedes Paar tut.</translation>
    </message>
    <message>
        <source>%1, though unlike what the model knows</source>
        <translation>%1, jedoch anders als das, was das Modell kennt</translation>
    </message>
    <message>
        <source>Patterns are provisional until the session ends</source>
        <translation>Die Muster sind bis zum Ende der Sitzung vorläufig</translation>
    </message>
    <message>
        <source>A stronger colour is a stronger tie, provisional until the session ends</source>
        <translation>Je kräftiger die Farbe, desto stärker die Verbindung; vorläufig bis zum Ende der Sitzung</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a stream of a person</comment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <comment>a headset</comment>
        <translation>Getrennt</translation>
    </message>
    <message>
        <source>Confusion</source>
        <comment>the matrix</comment>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>A live session is being recorded. Closing saves it, and ends it for all headsets.</source>
        <translation>Eine Live-Sitzung wird aufgezeichnet. Beim Schließen wird sie gespeichert und für alle Headsets beendet.</translation>
    </message>
    <message>
        <source>The live session cannot be saved at the moment. Closing loses what is unsaved.</source>
        <translation>Die Live-Sitzung lässt sich zurzeit nicht speichern. Beim Schließen geht alles Ungespeicherte verloren.</translation>
    </message>
    <message>
        <source>The project is being saved again.</source>
        <translation>Das Projekt wird wieder gespeichert.</translation>
    </message>
    <message>
        <source>This person&apos;s speech comes from a longer file, and counts as missing outside that.</source>
        <translation>Die Sprechdaten dieser Person stammen aus einer längeren Datei und gelten außerhalb davon als fehlend.</translation>
    </message>
    <message>
        <source>If they are parts of one recording, join them first.</source>
        <translation>Wenn es Teile einer Aufnahme sind, fügen Sie sie zuerst zusammen.</translation>
    </message>
    <message>
        <source>The rows leave no gap, so the person counts as speaking throughout.</source>
        <translation>Die Zeilen lassen keine Lücke, daher gilt die Person als durchgehend sprechend.</translation>
    </message>
    <message>
        <source>If some of them mark silence, remove those.</source>
        <translation>Wenn einige davon Stille markieren, entfernen Sie diese.</translation>
    </message>
    <message>
        <source>Ways of working</source>
        <translation>Arbeitsweisen</translation>
    </message>
    <message>
        <source>Patterns or phases</source>
        <translation>Muster oder Phasen</translation>
    </message>
    <message>
        <source>Patterns of pairs</source>
        <translation>Muster von Paaren</translation>
    </message>
    <message>
        <source>Phases of groups</source>
        <translation>Phasen von Gruppen</translation>
    </message>
    <message>
        <source>Where the default method and the paper&apos;s agree</source>
        <translation>Wo die Standardmethode und die des Artikels übereinstimmen</translation>
    </message>
    <message>
        <source>Two methods</source>
        <translation>Zwei Methoden</translation>
    </message>
    <message>
        <source>Fitting the model</source>
        <translation>Modell wird angepasst</translation>
    </message>
    <message>
        <source>%1 times, %2 in all</source>
        <translation>%1-mal, insgesamt %2</translation>
    </message>
    <message>
        <source>talk (the shares of speech and of overlap, changes of speaker, and the main speaker&apos;s lead)</source>
        <translation>Gespräch (Anteile von Sprechen und Überlappung, Sprecherwechsel und Vorsprung der Hauptstimme)</translation>
    </message>
    <message>
        <source>joint gaze (its share of the time, its fixations and its objects)</source>
        <translation>gemeinsame Blicke (Zeitanteil, Fixationen und Objekte)</translation>
    </message>
    <message>
        <source>distance (its logarithm, and the speed, tempo and direction of its change)</source>
        <translation>Abstand (sein Logarithmus sowie Geschwindigkeit, Tempo und Richtung seiner Änderung)</translation>
    </message>
    <message>
        <source>Every %1 s, each group and each pair was described by indicators of %2, in the same units for the whole study.</source>
        <translation>Alle %1 s wurden jede Gruppe und jedes Paar in studienweit gleichen Einheiten durch Indikatoren für Folgendes beschrieben: %2.</translation>
    </message>
    <message>
        <source>Two hidden Markov models with normal emissions gave each group a sequence of phases, and each pair a sequence of patterns whose probabilities depend on the phase. Missing indicators were left out of the likelihood.</source>
        <translation>Zwei Hidden-Markov-Modelle mit normalverteilten Emissionen gaben jeder Gruppe eine Folge von Phasen und jedem Paar eine Folge von Mustern, deren Wahrscheinlichkeiten von der Phase abhängen. Fehlende Indikatoren gingen nicht in die Likelihood ein.</translation>
    </message>
    <message>
        <source>The models were fitted by Viterbi training, joining the two most alike states until all lay at least %1 standard deviations apart. The phases, of which there were %2, were then refined by the Baum–Welch algorithm.</source>
        <translation>Die Modelle wurden mit Viterbi-Training angepasst, wobei die zwei ähnlichsten Zustände vereint wurden, bis alle mindestens %1 Standardabweichungen auseinanderlagen. Die Phasen, von denen es %2 gab, wurden dann mit dem Baum-Welch-Algorithmus verfeinert.</translation>
    </message>
    <message>
        <source>The models were saved from an earlier analysis with %1 patterns, and applied without further fitting.</source>
        <translation>Die Modelle stammen aus einer früheren Analyse mit %1 Mustern und wurden ohne weitere Anpassung angewendet.</translation>
    </message>
    <message>
        <source>The data was cut into %1 patterns all the same.</source>
        <translation>Die Daten wurden dennoch in %1 Muster zerteilt.</translation>
    </message>
    <message>
        <source>Fitted on either half of the sessions alone, the patterns agreed with an adjusted Rand index of %1.</source>
        <translation>An jede Hälfte der Sitzungen einzeln angepasst, stimmten die Muster mit einem adjustierten Rand-Index von %1 überein.</translation>
    </message>
    <message>
        <source>The windows were clustered by those components of their summaries that last over time, and a convolutional and recurrent autoencoder was trained to reproduce these clusters, with seed %1. This is not the paper&apos;s method.</source>
        <translation>Die Fenster wurden nach den zeitlich beständigen Komponenten ihrer Kennwerte gruppiert, und ein Autoencoder mit Faltungs- und rekurrenten Schichten wurde mit dem Startwert %1 darauf trainiert, diese Cluster wiederzugeben. Das ist nicht die Methode des Artikels.</translation>
    </message>
    <message>
        <source>A convolutional and recurrent autoencoder embedded the windows in %1 dimensions. It was trained on %L2 windows with seed %3, for %4 epochs on a reconstruction loss and %5 more with a k-means clustering loss of weight %L6.</source>
        <translation>Ein Autoencoder mit Faltungs- und rekurrenten Schichten bettete die Fenster in %1 Dimensionen ein. Er wurde mit %L2 Fenstern und dem Startwert %3 trainiert: %4 Epochen mit einem Rekonstruktionsverlust und %5 weitere mit einem k-Means-Clusterverlust vom Gewicht %L6.</translation>
    </message>
    <message>
        <source>The groups&apos; phases came from MURMR&apos;s hidden Markov model.</source>
        <translation>Die Phasen der Gruppen stammen aus dem Hidden-Markov-Modell von MURMR.</translation>
    </message>
    <message>
        <source>Version 0.1.0 made this run, and found no phases.</source>
        <translation>Dieser Lauf stammt von Version 0.1.0, die keine Phasen bestimmte.</translation>
    </message>
    <message>
        <source>Analyse the project again.</source>
        <translation>Analysieren Sie das Projekt erneut.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Weak structure: the data shows no distinct ways of working together, so no finding rests on patterns.</source>
        <translation>Schwache Struktur: Die Daten zeigen keine unterscheidbaren Arten der Zusammenarbeit, daher beruht kein Befund auf Mustern.</translation>
    </message>
    <message>
        <source>The sociograms and the patterns follow the paper “%1”.</source>
        <translation>Die Soziogramme und die Muster folgen dem Artikel „%1“.</translation>
    </message>
    <message>
        <source>The sociograms follow the paper “%1”.</source>
        <translation>Die Soziogramme folgen dem Artikel „%1“.</translation>
    </message>
    <message>
        <source>As in the paper</source>
        <translation>Wie im Artikel</translation>
    </message>
    <message>
        <source>The default method&apos;s patterns (rows) in the paper&apos;s (columns)</source>
        <translation>Die Muster der Standardmethode (Zeilen) in denen des Artikels (Spalten)</translation>
    </message>
    <message>
        <source>Adjusted Rand index</source>
        <translation>Adjustierter Rand-Index</translation>
    </message>
    <message>
        <source>Over the whole study, the adjusted Rand index is %L1, where 1 is full agreement and 0 is chance.</source>
        <translation>Über die ganze Studie beträgt der adjustierte Rand-Index %L1; 1 heißt volle Übereinstimmung, 0 Zufall.</translation>
    </message>
    <message>
        <source>Agreement in each session</source>
        <translation>Übereinstimmung in jeder Sitzung</translation>
    </message>
    <message>
        <source>How far apart the two most alike patterns are</source>
        <translation>Wie weit die zwei ähnlichsten Muster auseinanderliegen</translation>
    </message>
    <message>
        <source>Standard deviations</source>
        <translation>Standardabweichungen</translation>
    </message>
    <message>
        <source>The two most alike patterns</source>
        <translation>Die zwei ähnlichsten Muster</translation>
    </message>
    <message>
        <source>Needed to be distinct</source>
        <translation>Nötig zur Unterscheidung</translation>
    </message>
    <message>
        <source>Each row changes one thing in the paper&apos;s network; a better one separates the summaries of unseen sessions more, and reconstructs them with less error.</source>
        <translation>Jede Zeile ändert eine Sache am Netz des Artikels; ein besseres trennt die Kennwerte ungesehener Sitzungen stärker und rekonstruiert sie mit kleinerem Fehler.</translation>
    </message>
    <message>
        <source>Each row is a pattern of the default method, and says how the paper&apos;s method sorts its windows. The two agree where each row falls mostly in a column of its own.</source>
        <translation>Jede Zeile ist ein Muster der Standardmethode und zeigt, wie die Methode des Artikels dessen Fenster einordnet. Beide stimmen überein, wo jede Zeile überwiegend in eine eigene Spalte fällt.</translation>
    </message>
    <message>
        <source>Each cell says how far a feature lies above or below its usual level during a pattern: the study&apos;s level or, under the paper&apos;s method, the pair&apos;s.</source>
        <translation>Jede Zelle zeigt, wie weit ein Merkmal während eines Musters über oder unter seinem üblichen Niveau liegt: dem der Studie oder, bei der Methode des Artikels, dem des Paares.</translation>
    </message>
    <message>
        <source>The default method takes the largest number at which all patterns are distinct. The paper&apos;s goes by inertia, silhouette and stability.</source>
        <translation>Die Standardmethode nimmt die größte Zahl, bei der alle Muster unterscheidbar sind. Die des Artikels richtet sich nach Trägheit, Silhouette und Stabilität.</translation>
    </message>
    <message>
        <source>Someone in the group speaks %L1% of the time.</source>
        <translation>In %L1 % der Zeit spricht jemand aus der Gruppe.</translation>
    </message>
    <message>
        <source>Someone in the group speaks %L1% of the time, and another takes over every %L2 s.</source>
        <translation>In %L1 % der Zeit spricht jemand aus der Gruppe, und alle %L2 s übernimmt jemand anderes.</translation>
    </message>
    <message>
        <source>One of the two speaks %L1% of the time.</source>
        <translation>In %L1 % der Zeit spricht eine der beiden Personen.</translation>
    </message>
    <message>
        <source>One of the two speaks %L1% of the time, and they swap turns every %L2 s.</source>
        <translation>In %L1 % der Zeit spricht eine der beiden Personen, und sie wechseln sich alle %L2 s ab.</translation>
    </message>
    <message>
        <source>They look at the same thing %L1% of the time.</source>
        <translation>In %L1 % der Zeit schauen sie auf dasselbe.</translation>
    </message>
    <message>
        <source>Any two people look at the same thing %L1% of the time.</source>
        <translation>Je zwei Personen schauen in %L1 % der Zeit auf dasselbe.</translation>
    </message>
    <message>
        <source>They are about %L1 m apart.</source>
        <translation>Sie sind etwa %L1 m voneinander entfernt.</translation>
    </message>
    <message>
        <source>People are about %L1 m apart.</source>
        <translation>Die Personen sind etwa %L1 m voneinander entfernt.</translation>
    </message>
    <message>
        <source>A typical episode lasts %L1 s.</source>
        <translation>Eine typische Episode dauert %L1 s.</translation>
    </message>
    <message>
        <source>The model is %L1% sure on average.</source>
        <translation>Das Modell ist im Mittel zu %L1 % sicher.</translation>
    </message>
    <message>
        <source>Weak structure: the study shows no distinct ways of working, so its patterns only cut up a continuum.</source>
        <translation>Schwache Struktur: Die Studie zeigt keine unterscheidbaren Arbeitsweisen, ihre Muster zerteilen also nur ein Kontinuum.</translation>
    </message>
    <message>
        <source>Another number of patterns will not change that. Add sessions or streams, check that the microphones and tracking worked, or describe the study by its sociograms.</source>
        <translation>Eine andere Zahl von Mustern ändert daran nichts. Fügen Sie Sitzungen oder Datenströme hinzu, prüfen Sie, ob Mikrofone und Tracking funktioniert haben, oder beschreiben Sie die Studie mit ihren Soziogrammen.</translation>
    </message>
    <message>
        <source>%1 of %2 windows get no pattern, as under half of their values are known.</source>
        <translation>%1 von %2 Fenstern erhalten kein Muster, da weniger als die Hälfte ihrer Werte bekannt ist.</translation>
    </message>
    <message>
        <source>If a stream is missing, set “features” to those that the session has.</source>
        <translation>Falls ein Datenstrom fehlt, setzen Sie „features“ auf die Merkmale, die die Sitzung hat.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>%1, %L2% sure</source>
        <translation>%1, zu %L2 % sicher</translation>
    </message>
    <message>
        <source>%1 had %2 of the talk.</source>
        <translation>%1 hatte %2 der Redezeit.</translation>
    </message>
</context>
<context>
    <name>murmr::TimelineCard</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Plot</source>
        <extracomment>Before the choice of the measure to plot.</extracomment>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Plotted measure</source>
        <translation>Dargestelltes Maß</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Show the Whole Session</source>
        <translation>Ganze Sitzung anzeigen</translation>
    </message>
    <message>
        <source>Mark from the Playhead</source>
        <translation>Ab Abspielposition markieren</translation>
    </message>
    <message>
        <source>Mark up to the Playhead</source>
        <translation>Bis Abspielposition markieren</translation>
    </message>
    <message>
        <source>Clear the Marks</source>
        <translation>Markierungen aufheben</translation>
    </message>
    <message>
        <source>Write a Note…</source>
        <translation>Notiz schreiben…</translation>
    </message>
</context>
<context>
    <name>murmr::TopBar</name>
    <message>
        <source>Simulated study</source>
        <translation>Simulierte Studie</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>The results are from before your changes.</source>
        <translation>Die Ergebnisse sind älter als Ihre Änderungen.</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Schreibgeschützt</translation>
    </message>
</context>
<context>
    <name>murmr::TransportBar</name>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Wiedergabetempo</translation>
    </message>
    <message>
        <source>Playback speed ([ and ])</source>
        <translation>Wiedergabetempo ([ und ])</translation>
    </message>
    <message>
        <source>The playhead, and the length of the session</source>
        <translation>Abspielposition und Dauer der Sitzung</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>Vorheriges Bild</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>Nächstes Bild</translation>
    </message>
    <message>
        <source>Loop the Window or Span</source>
        <translation>Fenster oder Abschnitt wiederholen</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
</context>
<context>
    <name>murmr::VideoCard</name>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Show Everyone&apos;s Video</source>
        <translation>Videos aller Personen anzeigen</translation>
    </message>
    <message>
        <source>Enlarge a Video</source>
        <translation>Video vergrößern</translation>
    </message>
    <message>
        <source>No video of %1</source>
        <translation>Kein Video von %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>murmr::VideoSource</name>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>%1 cannot be played.</source>
        <translation>%1 lässt sich nicht abspielen.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>The video is damaged here.</source>
        <translation>Das Video ist hier beschädigt.</translation>
    </message>
    <message>
        <source>The video starts at %1.</source>
        <translation>Das Video beginnt bei %1.</translation>
    </message>
    <message>
        <source>The video goes on at %1.</source>
        <translation>Das Video geht bei %1 weiter.</translation>
    </message>
    <message>
        <source>The video ended at %1.</source>
        <translation>Das Video endete bei %1.</translation>
    </message>
    <message>
        <source>The video ended before the session.</source>
        <translation>Das Video endete vor der Sitzung.</translation>
    </message>
</context>
<context>
    <name>murmr::VideoView</name>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Video of %1</source>
        <translation>Video von %1</translation>
    </message>
    <message>
        <source>No video was recorded.</source>
        <translation>Es wurde kein Video aufgenommen.</translation>
    </message>
    <message>
        <source>No sound</source>
        <translation>Kein Ton</translation>
    </message>
    <message>
        <source>%1 ●</source>
        <translation>%1 ●</translation>
    </message>
    <message>
        <source>%1 · speaking</source>
        <translation>%1 · spricht</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 suchen</translation>
    </message>
</context>
<context>
    <name>murmr::VoicesView</name>
    <message>
        <source>Who speaks</source>
        <translation>Wer spricht</translation>
    </message>
    <message>
        <source>This session has sound, but no video. Press Space to listen.</source>
        <translation>Diese Sitzung hat Ton, aber kein Video. Drücken Sie zum Anhören die Leertaste.</translation>
    </message>
    <message>
        <source>This session has no video or sound. Space still plays it in the other views.</source>
        <translation>Diese Sitzung hat weder Video noch Ton. Die Leertaste spielt sie dennoch in den anderen Ansichten ab.</translation>
    </message>
</context>
<context>
    <name>murmr::WaveformChart</name>
    <message>
        <source>Waveforms</source>
        <translation>Wellenformen</translation>
    </message>
    <message>
        <source>Drag a waveform to move its file. Scroll to zoom. The line below it is the person&apos;s speech.</source>
        <translation>Ziehen Sie eine Wellenform, um ihre Datei zu verschieben. Scrollen zoomt. Die Linie darunter zeigt, wann die Person spricht.</translation>
    </message>
    <message>
        <source>This session has no sound.</source>
        <translation>Diese Sitzung hat keinen Ton.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
</context>
<context>
    <name>murmr::WelcomePage</name>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Projekt öffnen…</translation>
    </message>
    <message>
        <source>Try a simulated study</source>
        <translation>Simulierte Studie testen</translation>
    </message>
    <message>
        <source>Drop a folder of recordings here</source>
        <translation>Ordner mit Aufnahmen hier ablegen</translation>
    </message>
    <message>
        <source>MURMR shows who worked with whom, when, and what that looked like.</source>
        <translation>MURMR zeigt, wer wann mit wem gearbeitet hat und wie das aussah.</translation>
    </message>
    <message>
        <source>Explore a study</source>
        <translation>Studie erkunden</translation>
    </message>
    <message>
        <source>A folder for each session, and in it one for each person, with any of speech, gaze, pose, sound and video.</source>
        <translation>Ein Ordner je Sitzung und darin einer je Person, wahlweise mit Sprech-, Blick- und Posendaten, Ton und Video.</translation>
    </message>
    <message>
        <source>Label video</source>
        <translation>Videos labeln</translation>
    </message>
    <message>
        <source>Were you sent a coder pack? Watch its clips, and press a key for each.</source>
        <translation>Sie haben ein Kodierpaket erhalten? Sehen Sie sich die Clips an und drücken Sie für jeden eine Taste.</translation>
    </message>
    <message>
        <source>Open a coder pack…</source>
        <translation>Kodierpaket öffnen…</translation>
    </message>
    <message>
        <source>Debrief a group</source>
        <translation>Mit Gruppe nachbesprechen</translation>
    </message>
    <message>
        <source>Turn the folder of one session into a report to talk over.</source>
        <translation>Machen Sie aus dem Ordner einer Sitzung einen Bericht zum Besprechen.</translation>
    </message>
    <message>
        <source>Choose a session…</source>
        <translation>Sitzung wählen…</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Zuletzt geöffnete Projekte</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Watch one live</source>
        <translation>Live beobachten</translation>
    </message>
</context>
<context>
    <name>murmr::WindowList</name>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Open in Explore</source>
        <translation>In „Erkunden“ öffnen</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <translation>%1 („%2“)</translation>
    </message>
</context>
<context>
    <name>murmr::live::Monitor</name>
    <message>
        <source>“%1” is saved, but was not analysed. The Study workspace says what it lacks.</source>
        <translation>„%1“ ist gespeichert, wurde aber nicht analysiert. Was fehlt, nennt der Bereich „Studie“.</translation>
    </message>
    <message>
        <source>Marked live at %1</source>
        <translation>Live markiert bei %1</translation>
    </message>
    <message>
        <source>Mark a moment</source>
        <translation>Moment markieren</translation>
    </message>
</context>
<context>
    <name>murmr::report::ReportForm</name>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language of the report</source>
        <translation>Die Sprache des Berichts</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>A title of your own</source>
        <translation>Ein eigener Titel</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Notes for the first page</source>
        <translation>Notizen für die erste Seite</translation>
    </message>
    <message>
        <source>Pseudonyms</source>
        <translation>Pseudonyme</translation>
    </message>
    <message>
        <source>Holds for everything that you save or export here.</source>
        <translation>Gilt für alles, was Sie hier speichern oder exportieren.</translation>
    </message>
    <message>
        <source>After the first page</source>
        <translation>Nach der ersten Seite</translation>
    </message>
    <message>
        <source>Pseudonyms, and no stills</source>
        <translation>Pseudonyme, keine Standbilder</translation>
    </message>
</context>
<context>
    <name>murmr::report::ReportPage</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>Als HTML speichern…</translation>
    </message>
    <message>
        <source>As PDF…</source>
        <translation>Als PDF…</translation>
    </message>
    <message>
        <source>As HTML…</source>
        <translation>Als HTML…</translation>
    </message>
    <message>
        <source>Everything…</source>
        <translation>Alles…</translation>
    </message>
    <message>
        <source>Tables as CSV, with a Dictionary…</source>
        <translation>Tabellen als CSV, mit Datenwörterbuch…</translation>
    </message>
    <message>
        <source>Graphs as GraphML and GEXF…</source>
        <translation>Graphen als GraphML und GEXF…</translation>
    </message>
    <message>
        <source>ELAN Files…</source>
        <translation>ELAN-Dateien…</translation>
    </message>
    <message>
        <source>Speech as RTTM…</source>
        <translation>Sprechdaten als RTTM…</translation>
    </message>
    <message>
        <source>Figures as SVG…</source>
        <translation>Abbildungen als SVG…</translation>
    </message>
    <message>
        <source>All sessions&apos; reports</source>
        <translation>Alle Sitzungsberichte</translation>
    </message>
    <message>
        <source>Export data</source>
        <translation>Daten exportieren</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Debrief</source>
        <translation>Nachbesprechung</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Drop a session&apos;s folder here to get its report. It is not added to the project.</source>
        <translation>Legen Sie hier einen Sitzungsordner ab, um den Bericht zu erhalten. Er wird nicht zum Projekt hinzugefügt.</translation>
    </message>
    <message>
        <source>Session: %1</source>
        <translation>Sitzung: %1</translation>
    </message>
    <message>
        <source>The whole study</source>
        <translation>Ganze Studie</translation>
    </message>
    <message>
        <source>Debrief: %1</source>
        <translation>Nachbesprechung: %1</translation>
    </message>
    <message>
        <source>Drop a session&apos;s folder here, or analyse a project, to see a report.</source>
        <translation>Legen Sie hier einen Sitzungsordner ab oder analysieren Sie ein Projekt, um einen Bericht zu sehen.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Wird geschrieben…</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Choose where to put the reports</source>
        <translation>Speicherort für die Berichte wählen</translation>
    </message>
    <message>
        <source>Session reports</source>
        <translation>Sitzungsberichte</translation>
    </message>
    <message>
        <source>Choose where to put the export</source>
        <translation>Speicherort für den Export wählen</translation>
    </message>
    <message>
        <source>MURMR export</source>
        <translation>MURMR-Export</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Exportiert nach %1.</translation>
    </message>
    <message>
        <source>Choose a session</source>
        <translation>Sitzung wählen</translation>
    </message>
    <message>
        <source>Reading and analysing the session…</source>
        <translation>Sitzung wird gelesen und analysiert…</translation>
    </message>
</context>
</TS>
