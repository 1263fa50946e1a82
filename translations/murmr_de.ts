<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Text</name>
    <message>
        <source>The project file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy or export it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long each person spoke. It counts towards every listener alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long two people attended to the same thing at the same time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long two people&apos;s heads were within %1 m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The measured channels taken together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long one person spoke while the other looked at them or faced them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 windows get no pattern, as under half of their values are known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If a stream is missing, set “features” to those that the session has.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::ClusterCountCard</name>
    <message>
        <source>Weak structure: the windows separate no better than shuffled data, or their clusters do not last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The windows separate better than shuffled data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too few windows to tell patterns from chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (silhouette %L2 against %L3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many patterns?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the number of patterns</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::CodeButtons</name>
    <message>
        <source>Codes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::CodingModel</name>
    <message>
        <source>Wrote %1. Its clips show faces and voices, so send it as you would the recordings.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::CodingPage</name>
    <message>
        <source>Comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Enter to comment on this window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a break</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What are these two doing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A code&apos;s key labels and moves on  ·  Space pause  ·  ← → window  ·  Shift ← → skip  ·  [ ] speed  ·  H hear the other  ·  M mute  ·  Ctrl+Z undo  ·  Esc break</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label was not saved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 labelled</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::CodingWindow</name>
    <message>
        <source>Coding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit MURMR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Leave coding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaving leads to the rest of MURMR, which shows what the model predicted and what others labelled. A coder should quit instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All done. Thank you!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your labels are saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have labelled %1 of %2 windows, and can go on at any time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look through my labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on coding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your labels are in the pack. Send it back: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::CoverageChart</name>
    <message>
        <source>Coverage of each stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>head only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gaze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No stream has data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>speech</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::DockArea</name>
    <message>
        <source>Drag to move this view; double-click to float it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the Layout</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::Document</name>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change was not saved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate media</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Media files found: %1. Still missing: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::FloorPlanCard</name>
    <message>
        <source>Floor plan</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::FloorPlanView</name>
    <message>
        <source>The room from above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This session has no positions. Add a pose table for each person to see the room from above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: distance unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, near</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not tracked: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off the plan: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>near: within %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::IgnoredObjectsDialog</name>
    <message>
        <source>Objects to ignore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words to ignore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking at an object whose name has one of these words counts as looking at nothing:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::ImportFlow</name>
    <message>
        <source>Drop the folder that holds the recordings, or one project file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import recordings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do these recordings belong to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to this project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use their own project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was imported. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import without this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files have changed since these sessions were imported: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later imports use the saved profile, and murmr-cli takes it with --profile: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coder pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project wrote the pack for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge its labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code in it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::LanesView</name>
    <message>
        <source>Lanes over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll to zoom. Drag with Shift to mark a span.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose what to show under Lanes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note on %1. Without text, it is deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::MainWindow</name>
    <message numerus="yes">
        <source>%Ln session(s) could not be analysed.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Show why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import a Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a study or a session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a Project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MURMR projects (*.murmr);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Debrief a Session…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the &amp;Simulated Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cancel the Running Work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export a Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;ystem Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when MURMR next starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About MURMR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About MURMR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MURMR %1 shows how groups work together in mixed reality.

It is free software under the GNU General Public License, version 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Coder &amp;Pack…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a coder pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coder packs (*.murmr-pack);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a session</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::MappingDialog</name>
    <message>
        <source>Save profile and import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How should %1 be read?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a table that holds, say, both pose and gaze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave this file out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 You are asked once for each layout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table as written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As MURMR reads it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table as read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Month first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radians</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 points</source>
        <extracomment>%1 is the axis x, y or z. The direction in which it points is chosen below.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::MetricPlot</name>
    <message>
        <source>Plot over time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::MomentsCard</name>
    <message>
        <source>Moments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moments behind the edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::PairPlayer</name>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position in the window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hear %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sound device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sound cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::PatternCard</name>
    <message>
        <source>Patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each point is one pair in one window, and alike windows lie close together.
The selected pair&apos;s points are larger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weak structure: these patterns separate no better than shuffled data.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::PatternCards</name>
    <message>
        <source>This run has no patterns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of pattern %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a name of your own; it follows the pattern into later runs. Empty returns to the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% · %L2 windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A typical window: %1
Click to open it in Explore.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::PatternLegend</name>
    <message>
        <source>Patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%  %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
Click to go to where it next begins.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::PatternMap</name>
    <message>
        <source>Map of all windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was too little to find patterns in. The Study workspace says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the sociograms were computed. Choose Analyse to find patterns.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::PatternName</name>
    <message>
        <source>quieter</source>
        <extracomment>The phrases of this context are joined by &quot; + &quot; into the name of a pattern. Keep them short.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more talk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>talking at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>less overlap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more turn-taking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>less turn-taking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one voice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more even talk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more shared objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fewer shared objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>less shared gaze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more shared gaze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>longer shared gaze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>briefer shared gaze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moving about</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>staying put</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>farther apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>closer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>within reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>closing in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moving apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>near average</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::ProblemsCard</name>
    <message>
        <source>%1, line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be analysed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing needs doing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
Double-click to open its folder.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::RunView</name>
    <message>
        <source>Computing… %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The results appear here once the study is analysed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::RunsCard</name>
    <message>
        <source>The defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply a saved model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete run %1, with its model and the names of its patterns? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::Selection</name>
    <message>
        <source>The run no longer fits its recordings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyse the study again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patterns were not computed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too little data for a pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but unlike anything that the model has seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::SessionCard</name>
    <message>
        <source>Session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aspect of the session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head direction stands in for missing gaze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use head direction as gaze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start of the session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End of the session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the clock of the recordings. Leave it empty to let the data decide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a session&apos;s start or end</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::SessionsCard</name>
    <message>
        <source>Blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the analysis includes the session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include or exclude a session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename a session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::SettingsCard</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects to ignore…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of each window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortest speech (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorter segments do not count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stride (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the start of one window to the next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortest joint gaze (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorter joint fixations do not count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out at the start of each session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near (m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to this distance, two people are close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number, or auto to let the data decide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>default, auto, all, or a list of their names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose objects to ignore</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::SociogramCard</name>
    <message>
        <source>%1 %L2% (loading %L3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time spent speaking, credited to every listener.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time spent looking at the same thing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time spent within %L1 m of each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time spent speaking while the listener looks at, or faces, the speaker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sociograms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All channels side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thresholds and drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Matrix for Large Groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always a Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always a Matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This session has no data for this channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From row to column  ·  ▲ high ▼ low centrality  ·  hatched: no data  ·  number: subgroup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size: centrality, ▲ high ▼ low  ·  dashed: no data  ·  shaded: subgroup</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::SociogramView</name>
    <message>
        <source>No data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No interaction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sociogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No stream covers this session&apos;s windows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>= %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::SoundButton</name>
    <message>
        <source>Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hear the Next Person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sound was recorded in this session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Muted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sound is off. M turns it on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sound device, so %1 is not heard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You hear %1. H goes to the next person, and M mutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the Selected Pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::SpeakersDialog</name>
    <message>
        <source>The same in every session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is who?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in the session %2, has names that are none of its people. Say who each one is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(leave out)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What %1 holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speech</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaze</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::StatisticView</name>
    <message>
        <source>This run has no patterns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This one trains many networks, and takes a while.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::StreamForm</name>
    <message>
        <source>Rays turn with the head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds</source>
        <extracomment>Before the choice of what a table holds, such as gaze.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of</source>
        <extracomment>Before the choice of whose data a table holds.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder&apos;s person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Valid if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true, yes or 1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::StudyMapCard</name>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag around points to mark them in all views. A drag with Shift does the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours of the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(none)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High for the pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low for the pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point is one pair in one window. Drag to turn; double-click a point to open it in Explore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked windows: %1, from sessions: %2. %3% are “%4”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::Text</name>
    <message>
        <source>“%1” has no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write KEY=VALUE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the analysis, and store it as the current run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop after the sociograms and their metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change and remember a setting: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply a saved model, with its settings, in place of training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most threads to use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the seconds per stage as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To take the pack&apos;s labels, add --replace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no share of the sample, and gets all of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a validation sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed draws the same sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give this coder a share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The percentage that two coders get</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add labels from CSV, or merge a coder pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pack, or a table of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let a pack&apos;s labels win in conflicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a coder&apos;s clips for coding on another computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose share of the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new .murmr-pack file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a simulated study, and its planted truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sessions in the study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People in each session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of each session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planted patterns; 1 is noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of lost pose and gaze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log pose and gaze at this many Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another seed gives another study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out sound and video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote a simulated study to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a table as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write, in place of standard output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add sessions to a project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project file, made if it is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study folders or session folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to read an unknown table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read again the sessions that the project has</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln session(s) imported.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The language of messages and reports, in place of the system&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MURMR shows how groups work together in mixed reality.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the current model, for “analyze --model”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write, ending in .pdf or .html</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A title of your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes for the first page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sections to leave out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a session&apos;s or the study&apos;s report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The session, in place of the study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write each session&apos;s report into the folder that -o names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the report of a session&apos;s folder, without a project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The session&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved model, in place of one in or beside the folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write tables, graphs, ELAN and RTTM files and figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parts to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also write the tables that take long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the names of people and sessions, and leave out stills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The current run has no cluster %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table “profiles” lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List, reopen or delete runs, and name patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make this run the current one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a cluster of the current run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the simulated study.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project, or folders of recordings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sociograms, patterns and video appear here once the study is analysed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <extracomment>Keep the English word after your own, as in &quot;Sprache (Language)&quot;, so that everyone finds the way back.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The System&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs and models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The current run does not have this pair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include the session and both people, and analyse again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two sessions are named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not analysed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no fused graph, since no channel varies over the windows and pairs that all channels cover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no session that can be analysed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import recordings, or include a session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The session has fewer than two people.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a folder for each of the others, and import it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The session lasts %1 s, too short for a window of %2 s after the first %3 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a smaller “window” or “skip”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pattern of this run matches the one that you named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name stays with the earlier run, and returns if its pattern does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another pattern is named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another session, from another folder, is already named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename this folder. To have it replace a session of the project, import it alone with --replace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project already has this session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its files have changed, and the project keeps the earlier ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import it with --replace to take the new ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The current run has no patterns, and so no model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run “murmr-cli analyze” without --only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model cannot be opened: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut the file to the session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sound is entirely silent, so it gives neither speech nor a clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check whether the microphone was muted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its offset against the waveforms, and set it there or in session.json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sound does not match that of any other file, so it was not moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sound was lined up with some of the files, and does not match the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only part of the sound matches the other files, as when a recording was paused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the speech against the sound, or add a speech table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no other microphone to compare with, loudness alone told this person&apos;s speech from other voices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 of %2 people have a microphone to compare, so the others&apos; voices may count as theirs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close other programs, or use fewer sessions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MURMR has a fault: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Please report it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machine-translated from English</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing failed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the folder exists and has room, and that you may write there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulating a study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading recordings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing sociograms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training the network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choosing the number of patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laying out the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describing the patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some pattern has no labelled window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes two coders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels of “cannot tell”, which count as missing: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels on windows without a prediction of this run, which count only between coders: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disagreements without a verdict, which the consensus leaves out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighted accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cohen&apos;s κ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fleiss&apos; κ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Krippendorff&apos;s α</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no labels yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They have labelled no window in common.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They used one label throughout, so agreement cannot be told from chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No labelled window counts towards it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels added: %1. Already there: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaced: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In conflict, and left as they were: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, by %2: the project has “%3”, and the file has “%4”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, by %2: “%4” replaces “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has several columns “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has no column “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a header with the columns %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” in the column “%2” is not a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write seconds of session time, such as 47 or 47.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows without a label, which were passed over: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no session “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write its name as the table “sessions” has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The session “%1” has no one named “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the pair as the table “windows” has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” stands for both people of the pair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name two different people.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write who gave the label in the column “coder”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more coders than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the column “coder” holds their names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more different labels than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put free text into a column “comment”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no pattern&apos;s name, and becomes a code of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is misspelt, mend the file and add it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 s to %2 s is no stretch of “%3”, which lasts %4 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the start and the end in seconds of session time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 has another label of “%2” for the same window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep one of the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coder has no name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has a meaning of its own in the results, and cannot name a coder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file exists, and may hold someone&apos;s labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another name for the pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the folder exists, and that you may write there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack is not one of this project&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge it into the project that wrote it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample has only %1 windows, since all others overlap one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is too rare for an even share, and has %2 of the windows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows of the sample with neither video nor sound: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no patterns to draw a sample from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyse the project in full first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 windows, the 95% interval of the accuracy spans at most ±%2 points. With %3 for each pattern, that of its precision spans at most ±%4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share the windows among fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no place to unpack the clips: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free some space, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no windows for “%1” to code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a sample that has some for every coder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample needs this file, which is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it back, or locate it from its video in Explore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the disk has room, and that you may write there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder cannot be created.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a place where you may write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This study is simulated. MURMR made all of it from seed %1, and no person was recorded.
truth.csv lists the planted phases in seconds, each with its mode of working.
No difference between the conditions was planted.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of sessions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder is not empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a new or an empty folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be %2 in a simulation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a value from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of people</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The duration in seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of modes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of tracking loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder has no people&apos;s folders, and was passed over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is a session, import it on its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the folder of a study or a session. A session has a folder for each person, with files such as speech.csv, gaze.csv, pose.csv or audio.wav.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder holds no recordings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This session has the same name as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename one of the folders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no ANNOTATION_DOCUMENT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a whole ELAN file: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it again from ELAN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Annotations without a time were dropped: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its times are not in milliseconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the start, the end and the text, with tabs between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a line of RTTM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it as: SPEAKER recording 1 start duration &lt;NA&gt; &lt;NA&gt; name &lt;NA&gt; &lt;NA&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the file&apos;s %1 recordings, “%2” was read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has several recordings, and none is named as this session is: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the one to read in session.json, as in {&quot;recording&quot;: &quot;%1&quot;}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file ends early or is no TextGrid from here on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it again from Praat, as a text file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tier “%1” holds points, not intervals, and was passed over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the streams of speech, gaze and pose as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not an XDF file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut off or damaged; everything before that was kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it was copied whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chunk that ends at byte %1 is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 streams, or of %2 MB of samples as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speech</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaze on objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaze rays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as the header says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>microseconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nanoseconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>.NET ticks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spreadsheet dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Area of interest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quaternion %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Euler angle about %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Origin %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yaw of the other eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half size %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greatest %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no meaning at this place in a profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile has no streams.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List them under “streams”, each with its “kind” and “columns”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is none of the session&apos;s people, and was passed over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under “people”, write one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was left out, as asked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder holds no one&apos;s speech, gaze, pose, sound or video.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each person a folder with their files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was passed over, as other files hold that stream.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is no one person&apos;s, and was passed over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is from a headset, move it to its wearer&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The person has no stream.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add their files, or remove their folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gaze rays turn with the head, and without its rotation they cannot be placed in the room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a pose table with the head&apos;s whole rotation, on the same clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gaze rays start %1 m from the head, so the two are not in one space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log both in world space; as they stand, one of them is misplaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line names %1, who therefore counts as silent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it is there and that you may read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file and “%1” hold the same stream of %2 for the same time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the clock restarted between them, add the time of the restart to the later file&apos;s times. Otherwise move one of them out of the session&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For %1, “%2” was read in place of this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To use this one, move the other out of the session&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was passed over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stream “%1”: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These streams hold no speech, gaze or pose, and were passed over: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is mapped to “%2”, who is not in this session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under “speakers”, choose one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The session has %1 people, more than the limit of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split the group. If this is a study, give each session&apos;s people a folder each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move what is no recording out of its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spreadsheet was passed over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it holds a stream, save it as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 files that are no part of a recording were passed over, such as “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is no part of a recording, and was passed over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not clear whose speech or gaze these tiers hold: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not clear which people these speakers are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map each in session.json, as in {&quot;speakers&quot;: {&quot;%1&quot;: {&quot;person&quot;: &quot;%2&quot;, &quot;stream&quot;: &quot;gaze&quot;}}}; the stream is speech or gaze, and null leaves a tier out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map each in session.json, as in {&quot;speakers&quot;: {&quot;%1&quot;: &quot;%2&quot;}}; null leaves a speaker out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The people are %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speaker “%1” has a value that cannot be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a person&apos;s name, null, or {&quot;person&quot;: &quot;A&quot;, &quot;stream&quot;: &quot;gaze&quot;}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“speakers” does not map names to people.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it as {&quot;SPEAKER_00&quot;: &quot;A&quot;}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty, and was passed over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it should hold a stream, copy or export it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 speakers or tiers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep those of this session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As seconds, a typical row would last %1 and the last would end at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows that do not end after they start were dropped: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If they matter, correct their times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file names more than the limit of %1 objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the column holds names, not places or serial numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every row has the same time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spreadsheet rounds long time stamps when it saves them; use the file as the headset wrote it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As seconds, the samples would be %1 s apart and span %2 hours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As read, the samples would be only %1 s apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The times are whole seconds, so the samples of each second were spread over it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log fractions of a second if you can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit of the positions is unclear. As metres, they would lie at a height of %1 m and spread over %2 m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the columns&apos; names in their unit, as in x_mm (m, cm or mm), or give a profile with a “length_unit”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has no valid sample, so its stream is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that tracking was on, and that the file was copied whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples without tracking count as gaps: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jumps in time of over a minute are gaps: %1. The longest is %2 s, after %3 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows that repeat a time stamp were averaged: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows stamped before the row above them were sorted in: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock restarts here: the time falls from %1 s to %2 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align the rows from here on by adding the time of the restart to them, or move them to a session of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit of the times is unclear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the columns&apos; names in their unit, as in time_ms (s, ms, us, ns or ticks), or give a profile with a “time_unit”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels of pauses or noises, such as (.) or [laughs], are no speech: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 entries over %3, from %4 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two of the profile&apos;s axes lie along one line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one of right and left, one of up and down, and one of forward and back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head&apos;s rotation was left out: its angles are so small that they may be radians, or a quaternion without its w.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the columns&apos; names in their unit, as in yaw_deg or yaw_rad.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head&apos;s rotation was left out: its quaternion has no w.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log all four of its parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head&apos;s rotation was left out: by the profile the head would mostly lie on its side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For this model of headset, give a profile with its “face_forward” and “face_up”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several columns are called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename those that should not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The times are dates only as %1, and were read so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” in the column “%2” cannot be read as a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it as in 1234.5, without thousands separators, or leave the cell empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is too large to be a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The date “%1” may have its day or its month first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a profile with a “day_order”, or write dates as in 2021-06-03.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” in the column “%2” cannot be read as a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it as in 1234.5 without thousands separators, 20:34.5 or 2021-06-03 20:10:02.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is unclear whether “%1” in the column “%2” means valid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write 1 or 0, or give a profile with “valid_values”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape “%1” is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write box or sphere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows without an object&apos;s name were dropped: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows without a place or a size hide their object until its next row: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep those that people may look at together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As seconds, an object would still move at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This %1 table places gaze in the wearer&apos;s camera image, with neither objects nor a head pose, so it cannot be compared between people.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the gaze on named areas as time,object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This %1 table does not name its surface, and can hold several recordings at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save each recording&apos;s rows as time,object, with the surface&apos;s name where gaze is on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This %1 table has starts and stops in rows of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the aggregated events instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This %1 table has an origin of its own, which drifts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the closed-loop trajectory instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table looks like a stream (%1), but its layout is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map its columns in the app, give a profile with --profile, or move it out of the session&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no speech, gaze or pose, and was passed over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows without a time were dropped: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If they matter, fill it in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No row has all of its times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill them in, or export the table again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has no rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If that is a failed export, remove the file, so that the stream counts as missing rather than as nothing happening.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By its name the table tracks something else, and was passed over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is the head&apos;s track, call it pose.csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table lacks the columns: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has no header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns are not enough for the stream, or are not the stream that the file is named for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the columns in the first row, map them in the app, or give a profile with --profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quotation mark is opened here and never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close it, or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row has %1 fields, but the header names %2 columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If numbers have decimal commas, as Unity writes them on a German or French system, they cannot be told from separators: log with CultureInfo.InvariantCulture, or separate fields with semicolons. Names with commas need quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name every column, and put quotation marks around names that hold the separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split the session, or keep fewer samples a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows of totals were left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row has more than the limit of %1 columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the columns that are not needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON has straight double quotes, decimal points, no comments, and no comma after a last item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds a list, not keys with values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put its content between { and }.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split it, or leave out what is not needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the file is text, with one row on each line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read to its end: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy it again from where it came.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name “%1” is not in UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the file again as UTF-8; a spreadsheet calls that “CSV UTF-8”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last line is cut off, and was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything before it was kept; check that the file was copied whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The video has no frame with a time stamp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it is still there, and that you may read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read as sound or video (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy it from the device again, or convert it to MP4 or WAV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has neither sound nor video.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the end of the session is not missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file breaks off at %1 of %2. Everything before that is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The WAV header was never finished. All %1 of sound in the file is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be decoded (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a MURMR project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a project file, which comes before the recordings on the command line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore it from a backup, or import the recordings into a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again once it has finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy it to a place where you may write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it is a file in an existing folder, and that you may write there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stream or a result is larger than the 1 GB that a project takes in one piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split the session, log at a lower rate, or use a longer stride.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the name, or make it with “murmr-cli import”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer MURMR saved this project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update MURMR to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coder pack is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for it to be sent again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a coder pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file that ends in .murmr-pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer MURMR wrote this pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is a project or another database, and would be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another name for the output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look in the folder of this session and person.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file belongs to another person or session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file lasts %1 s, and the missing one %2 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no run %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“murmr-cli runs” lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head direction stands in for gaze.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The headsets may not share an origin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln session(s) analysed.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pattern(s) in %L1 windows.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Weak structure: they separate no better than shuffled data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not an object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it as {&quot;key&quot;: value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write text in double quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write true or false, without quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a number within ±%1, without quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” is unknown, and was passed over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it should have an effect, check its spelling in the manual.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has a value that cannot be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tables do not count from 0, so sound and video are taken to start with them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If they are out of step, set the files&apos; offsets in the Study workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several tracks start at (0, 0, 0), so the headsets may not share an origin, and proximity may be wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each person a spatial transform, in the Study workspace or in session.json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two people are named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s speech</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s gaze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stray samples, first at %1 s, lie over ten minutes from all other data and were left out: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If they belong to the session, set its start and end by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The streams are on different clocks. From %1 s: %2. From %3 s: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align them with an offset per person, in the Study workspace or in session.json: {&quot;people&quot;: {&quot;NAME&quot;: {&quot;offset&quot;: SECONDS}}}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The session has no speech, gaze or pose between its start and its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the recordings, or clear a start or an end that was set by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The session runs from %1 s to %2 s, and the limit is 24 hours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the unit of its times, or set its start and end by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a whole number of seconds from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give seconds from 0 to 600, with a decimal point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a list with commas between its items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give metres from 0 to 100, with a decimal point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give auto, or a whole number from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a whole number from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no setting “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use one of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a value for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ELAN cannot link a file that starts after the session does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table “%1” takes long, and was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export it on its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table “%1” was left out. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This exists, and may hold someone&apos;s work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a new or empty folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the folder above it exists, and that you may write there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sample has been drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run “murmr-cli sample” first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is undefined. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This folder holds %1 sessions, and a debrief is about one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one of the folders in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The patterns are those of the model “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The patterns are those of the open project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no saved model, so the patterns were found in this session alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared attention went to %1 most often (%2 over the session), and above all here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 shared their attention most here. Over the session it came to %3, more than for any other pair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 shared their attention most here. Over the session it came to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Around %1, two of you were attending to the same things. How did you agree on where to look?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording shows next to no time in which two people attended to the same thing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The group as a whole shared its attention most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 were close together most here. Over the session it came to %3, more than for any other pair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 were close together most here. Over the session it came to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Around %1, two of you were side by side. What brought you together?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the recorded positions, no two people came within %1 m of each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The group was most spread out, %1 m apart on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Around %1 you were farthest apart. How did you keep track of each other&apos;s work?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The group was closest together, %1 m apart on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The group worked in parts: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 you worked in smaller groups. Was that planned, and how did you bring the results together?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speech was not recorded, so nothing here says who spoke.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speech is partly or wholly missing for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaze was not recorded, so nothing here says what people attended to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaze is partly or wholly missing for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions were not recorded, so nothing here says who was near whom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions are partly or wholly missing for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>everyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This session is simulated: these are not real people.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention was estimated from where heads pointed, not from the eyes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The headsets may not share an origin, so distances between people may mean nothing, and no finding rests on them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who took part how much</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each person&apos;s part of the recorded speaking time. Speaking is only one way to take part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the time each person attended to the same thing as another, on average over the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the time each person was close to another, on average over the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who worked with whom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>speech</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shared attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time close together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stronger the link, the more %1, taken together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stronger the link, the longer the two attended to the same things.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stronger the link, the longer the two were close together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stronger the link, the longer the person spoke. Speech alone does not show to whom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shading or numbers mark subgroups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data shows no clear change over the session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“More” and “less” compare with this session as a whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This report describes what the headsets measured. It does not rate anyone, or the quality of the work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What stood out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes on the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some stills are missing, since a video has moved or is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s view at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who with whom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key moments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questions for the debrief</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How complete the data was</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Structure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Structure against patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Methods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name does not say which format to save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End it in .pdf or .html.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part of MURMR that draws reports failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build or install MURMR again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Little talk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mostly %1 speaks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mostly %1 and %2 speak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both speak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several people speak, %1 most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several people speak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More back and forth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Less back and forth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More shared attention.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Less shared attention.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More time close together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Less time close together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing stands out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What mattered in this session that the headsets could not have measured?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What would you keep next time, and what would you try differently?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weak structure: the recurring patterns that later pages show are no clearer than in shuffled data, so do not rely on them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was too little data to find patterns of working together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For %1 of the time, the pairs were unlike anything that the saved model knows, so its patterns may not fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has changed since this analysis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 people</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Session report: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each picture shows one kind of contact over the whole session, on a scale of its own. A wider line or a darker cell means more of it. Dashes or hatching mean no data. Shading, or a number on the diagonal, marks people who formed a subgroup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hatching means no data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each colour is a way of working that recurs in the data, found by the program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These patterns are weak: do not read much into the colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who spoke when</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When pairs attended to the same thing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How each pair worked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spoke right after each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 ×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean distance (m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commonest pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of %1 each recording covers. A dash means that there is none. Missing data is never counted as silence or as distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Study workspace lists the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remarks on the recordings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has not been analysed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run “murmr-cli analyze” first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The current run has no session “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speaking time was shared about evenly, from %1 to %2 each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 spoke most, and %2 least.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This counts only those whose speech was recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did the way you shared the talking suit the task? Was there something that you did not get to say?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quickest exchange: the speaker changed %1 times in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1 the talk went back and forth quickly. What were you working out?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 had the longest turn at speaking, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 one person spoke for a while. What did the others take from it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest time without speech lasted %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 no one spoke for a while. What were you each doing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recordings were analysed with MURMR %1. The first %2 s of each session were left out, and the rest was cut into windows of %3 s, one every %4 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conversation graphs credit each speech segment of at least %1 s to every other member.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention graphs add up overlaps of at least %1 s in two people&apos;s gaze on one object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects with these words in their names were ignored: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proximity graphs count the seconds in which two heads were within %L1 m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The channels were fused per session, weighted by the absolute loadings of their first principal component.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each pair was described every second by these features, z-scored per pair: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved convolutional and recurrent autoencoder assigned the windows to its %1 patterns, without further training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A convolutional and recurrent autoencoder embedded the windows in %1 dimensions, trained on a reconstruction loss and a k-means clustering loss with seed %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of patterns was set to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of patterns, %1, was chosen from the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The silhouette of the window summaries was %1, against %2 for shuffled streams.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restarts of k-means agreed with a mean adjusted Rand index of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The structure was judged weak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted (rows) and labelled (columns)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confusion matrix: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The method follows the paper “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All coders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The consensus covers only the windows that were agreed on or adjudicated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table “agreement” has the values for each pattern, and “confusion” every matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These labels are compared with an earlier run, not with the patterns above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eigenvector centrality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all sessions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 sessions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data is simulated in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speech is missing in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaze is missing in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions are missing in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head direction stands in for gaze in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The headsets may not share an origin in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sessions that were excluded or could not be analysed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the structure was analysed, so there are no patterns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures and tables are numbered as in the paper that describes the method. The measures are proxies for behaviour, and say nothing of anyone&apos;s role or merit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure 2a.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure 2b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure 2c.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table 3. Group screening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reciprocity, range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reciprocity, SD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighted reciprocity, SD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fused density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure 3. UMAP of the windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each point is one pair in one window; the three dimensions are seen from their widest side. It is a picture, and no evidence that the patterns are distinct.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table 4. Entropy of membership, in bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table 5. Patterns against the tertiles of each metric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cramér&apos;s V</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure 5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The current run has only the structure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&#xa0;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&#xa0;min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&#xa0;min&#xa0;%2&#xa0;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MURMR %1 · analysed on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated data · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Association with the weighted metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which patterns go with high values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share in the top tertile, less that of all windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, since their values fill at most one bin: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, since they are known in only one pattern: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell expects under five windows, so χ² is rough for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighted metrics of whole sessions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of each pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean share of windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences between conditions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference of means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 − %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One session gives no interval and no difference: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With under six sessions, intervals are narrower than they should be: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No session has a condition. Give each one in the Study workspace or in its session.json, and analyse again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, since they have no condition: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean over sessions, ± one standard deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading or weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loadings in each session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two channels always weigh the same, so only the sign of a loading tells anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer than two channels are fused in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spearman ρ with the full fusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean and range over sessions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each whole session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, since they fuse fewer than two channels: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How widely each pattern is spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the largest entropy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of each pattern in each session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With one session, the entropy over groups can only be 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the same window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Among the strongest links, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds from the pattern to the metric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centrality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of the silhouette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the separation changes without each feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run did not prune. The verdicts are what features=auto would do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the codes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the window summaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean squared error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separation in held-out sessions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconstruction of held-out sessions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search needs two sessions or more, so that one can be held out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 high (z &gt; %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 not low (z &gt; %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 low (z ≤ %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 not high (z ≤ %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in between (z from %2 to %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likely with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No short rule singles this pattern out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features of each pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean z-score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size of each pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows with too little data for a pattern: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the two most alike patterns pass for each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separation and stability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread within patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inertia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of patterns was given in the settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run compared no other numbers of patterns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sessions, from lowest to highest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start of the window (min)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How well the tree tells the patterns in sessions it has not seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In sessions it has not seen, the tree gives %L1% of windows their pattern. Always saying the largest pattern would give %L2%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held-out fidelity needs at least two sessions, since windows overlap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule of up to three steps singles out %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much each feature moves the tree&apos;s answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean absolute Shapley value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortest speech (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortest joint fixation (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance that counts as near (m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, against the chosen %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spearman ρ, mean over sessions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges in windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centrality in windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No session has the channel “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This concerns %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run has no patterns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weak structure: the patterns separate no better than shuffled data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row changes one thing; a better model separates the summaries of unseen sessions more, and reconstructs them with less error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sessions against windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a metric varies much more across windows than across sessions, a whole session&apos;s graph hides how the group changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group screening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wide spread of reciprocity marks a group that moved between one person speaking and many taking turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A window is low or high when it lies at least one standard deviation from its own session&apos;s mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subgroups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group splits when its parts interact more within than between them, and the higher the modularity, the sharper the split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fusion loadings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A channel with a large loading shapes the fused graph, and a negative one runs against the other channels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fusion without one channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lower ρ falls without a channel, the more the ranking of the pairs rests on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold sensitivity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where ρ stays near 1, another threshold would rank the same pairs and people alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A difference whose 95% interval leaves out 0 is unlikely to be chance, though one in twenty will do so anyway.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each cell says how far a feature lies above or below the pair&apos;s usual level during a pattern.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest number is chosen at which no two patterns pass for each other; a high silhouette and stability speak for it too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each rule tells a pattern from a window&apos;s mean z-scores, and its precision says how often it is right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shapley values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The larger the value, the more the rules rely on that feature to tell the pattern.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entropy near the largest possible means that everyone shows the pattern, and a low one that it belongs to a few.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cramér&apos;s V runs from 0 for no link to 1 for a perfect one; go by p_shift, since overlapping windows make the plain p too small.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row says how likely a pair in that pattern is to be in each pattern one window later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dwell times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stay is how long a pair keeps to one pattern without a break.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change at transitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A metric that moves more at transitions than within patterns changes along with them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lead and lag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A peak to the right of 0 means that the metric follows the pattern, and one to the left that it comes first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature pruning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A feature goes if it hardly varies, repeats an earlier one, or the windows separate better without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean modularity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often each group splits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How sharp its splits are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, since they have no fused graph: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows in each tier, over all sessions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A metric that does not vary within a session has no tiers there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 in %3, who change pattern most often</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change from one window to the next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean absolute change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a transition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within a pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change at the commonest transitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pair changes its pattern from one window to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From each pattern (row) to the next window&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where each pattern (row) leads once it ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of its changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neighbouring windows overlap, which by itself makes staying likely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median stay, with its quartiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stays that last at least this long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of stays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Density in %1, where it varies most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sessions with the lowest, middle and highest reciprocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across sessions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coefficient of variation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variation of density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variation of the weighted metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variation across sessions needs at least two of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reciprocity of conversation over each session&apos;s windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Density of the fused graph over each session&apos;s windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without speech there is no reciprocity: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proximity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Addressed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reciprocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighted reciprocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighted clustering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 speaks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 speaks to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both look at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The feature %1 is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The feature %1 is left out, as no pair has its stream.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The feature %1 is left out, as it is constant in nearly every pair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The feature %1 is left out, as it repeats %2 (r = %3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The feature %1 is left out, as the silhouette is %2 higher without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pair has the streams for these features, so patterns are found without them: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speaking entropy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speaking imbalance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects shared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joint fixations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Being near</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approach rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time with speech</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlapping speech</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quieter one&apos;s speech</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speech this second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes of speaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared gaze this second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time with shared gaze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretches of shared gaze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length of shared gaze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause in shared gaze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread over objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variation of distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time near</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approach trend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no feature “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give default, auto or all, or a list from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part of MURMR that finds patterns could not be loaded: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model was saved by a newer version of MURMR.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update MURMR to use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a MURMR model, or it is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the model again from the project that it came from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add longer sessions, or choose a shorter window or other features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too few windows with data to find patterns in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All windows are alike, so there are no patterns to tell apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The windows are too few or too alike for %1 patterns, and fall into %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model was trained on windows of %1 s, not %2 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set “window” to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 windows are unlike anything that the model was trained on, and are flagged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They have the nearest pattern, which may not describe them. If they are many, analyse without the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (no data)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End it in .png, .svg or .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a Figure…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as an Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MURMR models (*.murmr-model);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply a saved model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None was measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 → %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 – %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% covered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: centrality %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no centrality here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortest joint gaze (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near (m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to set; clear the cell to return to what was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables, from %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drift (ppm)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves with sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tables were stamped by the same clock as the person&apos;s sound file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tie tables to sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The track is turned about the vertical axis, and then shifted, into the shared room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a person&apos;s track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the analysis includes the person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include or exclude a person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename a person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn (°)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift x (m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift y (m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift z (m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labelled by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pair&apos;s weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
Double-click to edit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s head faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 looks at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coders&apos; labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2. Word the codebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a code of your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Codebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether coders can choose it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to look for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another code is named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every codebook has “%1” under this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the Codebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3. Share it among coders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coded twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New coder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a coder&apos;s name, and press Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a sample first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your labels are saved in the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a coder pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coder packs (*.murmr-pack)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coder packs and tables (*.murmr-pack *.csv *.tsv *.txt);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start coding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a pack…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge a pack or CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted: %1
Labelled: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coders&apos; own labels stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows that coders label differently come up here for a verdict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean of the patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty for %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Person %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the pack&apos;s labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows of the cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose predictions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows are what the model predicted, and columns what was labelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no labels yet. Draw a sample and start coding, or merge a pack or a CSV file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confusion as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote an ELAN file for each session into %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels for ELAN…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an empty folder for the ELAN files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consensus of the coders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a count to list its windows. Double-click to open them in Explore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between coders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1. Draw a sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample is drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw another</source>
        <extracomment>Draw a sample at random.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyse the study first, so that there are patterns to check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample has %1 windows, drawn with seed %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing another keeps all labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It keeps the predictions of run %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An import has replaced the session while it was being recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record it again under another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not the file that was imported: it has another length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the original back, or import the session again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was added or changed by another program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run no longer fits its recordings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyse the study again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file lies among the recordings, and would be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change to this file was cut off, and cannot be undone while it is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy it together with “%1” to a place where you may write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file or its folder is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file was moved or replaced while it was open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program is using this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is full or failing. The file is as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed the project meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beyond this computer, a session is sent only through TLS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the fingerprint that the receiver shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder holds %1 sessions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the folder of one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The receiver does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it had acknowledged is saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to %1, port %2, failed: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the receiver first, and give its port and any fingerprint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The receiver&apos;s certificate has another fingerprint, so nothing was sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the one that the receiver shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What answers on that port is not a MURMR receiver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The receiver ended the session at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The receiver refused: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line is longer than the limit of %1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End each message with a line feed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It sends more than the limit of %1 lines a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send samples at a lower rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It sent data before its welcome.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send “hello”, answer the pings, and wait for “welcome”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It did not finish its greeting within %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was silent for %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been left out for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has not spoken for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has done most of the talking for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The group has been split into %1 for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file does not hold both a certificate and its private key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put both into it, as PEM and without a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MURMR cannot listen on %1, port %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another port, or an address of this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not an IP address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one such as 127.0.0.1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 was received before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on from the “next” of the welcome.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A person may send at most %1 lines in a session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start another session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines that the headset numbered and never sent: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have it keep its lines until they are acknowledged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples that came out of order were dropped: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stamp them with a clock that never goes back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” lies in the future.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send seconds, from the clock that answers the pings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” lies over 24 hours from the session&apos;s start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line is not JSON: %1 at byte %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send one object per line, in UTF-8 and with decimal points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is missing, or has a value that cannot be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the protocol in the manual&apos;s page on live sessions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The session already has %1 people, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The session has more than the limit of %1 boxes and spheres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send only those that people work with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSSL could not make a certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one of your own with --certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate cannot be opened: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The receiver speaks version %1 of the protocol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the older side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The receiver has its limit of %1 connections.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The receiver is recording another session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give all headsets the same session name, or wait for its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is already connected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each headset a name of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new connection has taken its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was dropped. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 What arrives is kept until it can be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The patterns come in with the sample. Double-click a cell to say what a coder should see and hear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coding as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is saved. “murmr-cli analyze” gives its final results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record streamed sessions, and print each window&apos;s results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port; 0 picks a free one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What headsets must give; one is made if it is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also give the patterns of a saved model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit after one session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address, 127.0.0.1 unless given; beyond this computer, TLS is used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use TLS on this computer too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A certificate and its key as PEM, made if the file is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stream a recorded session to a receiver, as its headsets would</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The receiver&apos;s port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The receiver&apos;s token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many times faster than life</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The receiver&apos;s address, 127.0.0.1 unless given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use TLS, and trust only the certificate with this SHA-256</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send microphone levels in place of the speech found in sound files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a number above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The receiver has saved “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With this file, the session has more than the limit of %1 files with sound, or of %2 hours of sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep one or two files for each person, cut to the session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone without a microphone seems to talk, and some of that may count as the wearers&apos; speech.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile has more than the limit of %1 streams.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is none of %2&apos;s sound and video files, and was passed over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under “media”, write the file&apos;s name without its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 s on, the file runs for longer than the limit of 24 hours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the unit of its times, or cut it to the session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file runs for longer than the limit of 24 hours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory to read the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The session has more than the limit of %L1 recordings and folders, or of %L2 files in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder lies deeper in its session than the limit of %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move its files up, or remove the links that run in a circle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With this file, the session has more than the limit of %1 objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder, a pipe or a device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has more than the limit of %L1 lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 MB of zero bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it is text, and that it was copied whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The XML is nested deeper than the limit of %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy or export it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture has more than the limit of %L1 pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sound is past the limit of %1 channels, or of %L2 to %L3 samples a second.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::TimelineCard</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot</source>
        <extracomment>Before the choice of the measure to plot.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plotted measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Whole Session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark from the Playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark up to the Playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a Note…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::TopBar</name>
    <message>
        <source>Simulated study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The results are from before your changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::TransportBar</name>
    <message>
        <source>%L1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playback speed ([ and ])</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The playhead, and the length of the session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop the Window or Span</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::VideoCard</name>
    <message>
        <source>Video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Everyone&apos;s Video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enlarge a Video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No video of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::VideoSource</name>
    <message>
        <source>%1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The video is damaged here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The video starts at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The video goes on at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The video ended at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The video ended before the session.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::VideoView</name>
    <message>
        <source>Locate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No video was recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ●</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · speaking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::VoicesView</name>
    <message>
        <source>Who speaks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This session has sound, but no video. Press Space to listen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This session has no video or sound. Space still plays it in the other views.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::WaveformChart</name>
    <message>
        <source>Waveforms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a waveform to move its file. Scroll to zoom. The line below it is the person&apos;s speech.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This session has no sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::WelcomePage</name>
    <message>
        <source>Choose a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a simulated study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a folder of recordings here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MURMR shows who worked with whom, when, and what that looked like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explore a study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder for each session, and in it one for each person, with any of speech, gaze, pose, sound and video.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Were you sent a coder pack? Watch its clips, and press a key for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a coder pack…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debrief a group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the folder of one session into a report to talk over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a session…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::WindowList</name>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in Explore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::report::ReportForm</name>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language of the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A title of your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes for the first page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pseudonyms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds for everything that you save or export here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the first page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pseudonyms, and no stills</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>murmr::report::ReportPage</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As HTML…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables as CSV, with a Dictionary…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphs as GraphML and GEXF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ELAN Files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speech as RTTM…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures as SVG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All sessions&apos; reports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debrief</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a session&apos;s folder here to get its report. It is not added to the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Session: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debrief: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a session&apos;s folder here, or analyse a project, to see a report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose where to put the reports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Session reports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose where to put the export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MURMR export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading and analysing the session…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
