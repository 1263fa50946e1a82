<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Text</name>
    <message>
        <source>The project file</source>
        <translation>项目文件</translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>“%1”不是以下之一：%2。</translation>
    </message>
    <message>
        <source>The file has no rows.</source>
        <translation>文件中没有数据行。</translation>
    </message>
    <message>
        <source>Copy or export it again.</source>
        <translation>请重新复制或导出。</translation>
    </message>
    <message>
        <source>How long each person spoke. It counts towards every listener alike.</source>
        <translation>每个人的发言时长，同等计入每位听者。</translation>
    </message>
    <message>
        <source>How long two people attended to the same thing at the same time.</source>
        <translation>两人同时注意同一事物的时长。</translation>
    </message>
    <message>
        <source>How long two people&apos;s heads were within %1 m.</source>
        <translation>两人头部相距不超过 %1 米的时长。</translation>
    </message>
    <message>
        <source>The measured channels taken together.</source>
        <translation>各实测通道的综合。</translation>
    </message>
    <message>
        <source>How long one person spoke while the other looked at them or faced them.</source>
        <translation>一人发言、另一人注视或面向发言者的时长。</translation>
    </message>
</context>
<context>
    <name>murmr::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>murmr::ClusterCountCard</name>
    <message>
        <source>Number of patterns</source>
        <translation>模式数量</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Find them</source>
        <translation>查找模式</translation>
    </message>
    <message>
        <source>These patterns are relative to each pair, so they cannot compare groups. A network&apos;s training draws islands on the map, even from noise.</source>
        <translation>这些模式是相对于每一对而言的，因此不能用来比较小组。即使是噪声，网络的训练也会在图上形成孤岛。</translation>
    </message>
    <message>
        <source>The study shows distinct ways of working.</source>
        <translation>该研究呈现出不同的协作方式。</translation>
    </message>
    <message>
        <source>Two halves of its sessions give patterns that agree at %L1, where 1 is the same and 0 is chance.</source>
        <translation>两半会话各自得出的模式一致度为 %L1，其中 1 表示相同，0 表示随机。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>The paper&apos;s</source>
        <translation>论文方法</translation>
    </message>
    <message>
        <source>The paper&apos;s, fast</source>
        <translation>论文方法（快速）</translation>
    </message>
    <message>
        <source>The default is a hidden Markov model. The paper&apos;s is a neural network, which in its fast mode trains on a sample.</source>
        <translation>默认方法是隐马尔可夫模型。论文方法是神经网络，其快速模式只用样本训练。</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Choose how patterns are found</source>
        <translation>选择查找模式的方式</translation>
    </message>
</context>
<context>
    <name>murmr::CodeButtons</name>
    <message>
        <source>Codes</source>
        <translation>编码</translation>
    </message>
</context>
<context>
    <name>murmr::CodingModel</name>
    <message>
        <source>Wrote %1. Its clips show faces and voices, so send it as you would the recordings.</source>
        <translation>已写入 %1。其中的片段含有面孔和人声，发送时请像对待原始记录一样谨慎。</translation>
    </message>
</context>
<context>
    <name>murmr::CodingPage</name>
    <message>
        <source>Comment</source>
        <translation>评注</translation>
    </message>
    <message>
        <source>Press Enter to comment on this window</source>
        <translation>按 Enter 为此时间窗添加评注</translation>
    </message>
    <message>
        <source>Take a break</source>
        <translation>休息一下</translation>
    </message>
    <message>
        <source>What are these two doing?</source>
        <translation>这两个人在做什么？</translation>
    </message>
    <message>
        <source>A code&apos;s key labels and moves on  ·  Space pause  ·  ← → window  ·  Shift ← → skip  ·  [ ] speed  ·  H hear the other  ·  M mute  ·  Ctrl+Z undo  ·  Esc break</source>
        <translation>按编码键标注并继续  ·  空格 暂停  ·  ← → 时间窗  ·  Shift ← → 跳转  ·  [ ] 速度  ·  H 听另一人  ·  M 静音  ·  Ctrl+Z 撤销  ·  Esc 休息</translation>
    </message>
    <message>
        <source>The label was not saved. %1</source>
        <translation>标签未保存。%1</translation>
    </message>
    <message>
        <source>Window %1 of %2</source>
        <translation>第 %1 个时间窗，共 %2 个</translation>
    </message>
    <message>
        <source>%1 labelled</source>
        <translation>已标注 %1 个</translation>
    </message>
</context>
<context>
    <name>murmr::CodingWindow</name>
    <message>
        <source>Coding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>&amp;Quit MURMR</source>
        <translation>退出 MURMR(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Leave coding</source>
        <translation>离开编码(&amp;L)</translation>
    </message>
    <message>
        <source>Leaving leads to the rest of MURMR, which shows what the model predicted and what others labelled. A coder should quit instead.</source>
        <translation>离开后将进入 MURMR 的其他部分，那里会显示模型的预测和他人的标注。编码员应直接退出程序。</translation>
    </message>
    <message>
        <source>All done. Thank you!</source>
        <translation>全部完成，谢谢！</translation>
    </message>
    <message>
        <source>Your labels are saved</source>
        <translation>您的标签已保存</translation>
    </message>
    <message>
        <source>You have labelled %1 of %2 windows, and can go on at any time.</source>
        <translation>您已标注 %2 个时间窗中的 %1 个，可随时继续。</translation>
    </message>
    <message>
        <source>Look through my labels</source>
        <translation>查看我的标签</translation>
    </message>
    <message>
        <source>Go on coding</source>
        <translation>继续编码</translation>
    </message>
    <message>
        <source>Your labels are in the pack. Send it back: %1</source>
        <translation>您的标签已存入编码包，请将其发回：%1</translation>
    </message>
</context>
<context>
    <name>murmr::CoverageChart</name>
    <message>
        <source>Coverage of each stream</source>
        <translation>各数据流的覆盖率</translation>
    </message>
    <message>
        <source>head only</source>
        <translation>仅头部</translation>
    </message>
    <message>
        <source>gaze</source>
        <translation>注视</translation>
    </message>
    <message>
        <source>pose</source>
        <translation>位姿</translation>
    </message>
    <message>
        <source>video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>No stream has data.</source>
        <translation>所有数据流都没有数据。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>speech</source>
        <translation>语音</translation>
    </message>
</context>
<context>
    <name>murmr::DockArea</name>
    <message>
        <source>Drag to move this view; double-click to float it.</source>
        <translation>拖动可移动此视图；双击可使其浮动。</translation>
    </message>
    <message>
        <source>Reset the Layout</source>
        <translation>重置布局</translation>
    </message>
</context>
<context>
    <name>murmr::Document</name>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Name a pattern</source>
        <translation>命名模式</translation>
    </message>
    <message>
        <source>The change was not saved. %1</source>
        <translation>更改未保存。%1</translation>
    </message>
    <message>
        <source>Locate media</source>
        <translation>定位媒体文件</translation>
    </message>
    <message>
        <source>Media files found: %1. Still missing: %2.</source>
        <translation>已找到媒体文件：%1。仍缺失：%2。</translation>
    </message>
</context>
<context>
    <name>murmr::ExamplePlayer</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Open in Explore</source>
        <translation>在“探索”中打开</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>murmr::FloorPlanCard</name>
    <message>
        <source>Floor plan</source>
        <translation>平面图</translation>
    </message>
</context>
<context>
    <name>murmr::FloorPlanView</name>
    <message>
        <source>The room from above</source>
        <translation>房间俯视图</translation>
    </message>
    <message>
        <source>This session has no positions. Add a pose table for each person to see the room from above.</source>
        <translation>此场次没有位置数据。为每位参与者添加位姿表后即可查看房间俯视图。</translation>
    </message>
    <message>
        <source>%1: distance unknown</source>
        <translation>%1：距离未知</translation>
    </message>
    <message>
        <source>%1: %2, near</source>
        <translation>%1：%2，邻近</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Not tracked: %1</source>
        <translation>未追踪到：%1</translation>
    </message>
    <message>
        <source>Off the plan: %1</source>
        <translation>超出平面图：%1</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 米</translation>
    </message>
    <message>
        <source>near: within %1</source>
        <translation>邻近：%1以内</translation>
    </message>
</context>
<context>
    <name>murmr::IgnoredObjectsDialog</name>
    <message>
        <source>Objects to ignore</source>
        <translation>要忽略的对象</translation>
    </message>
    <message>
        <source>Words to ignore</source>
        <translation>要忽略的词</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Looking at an object whose name has one of these words counts as looking at nothing:</source>
        <translation>注视名称中含有以下任一词的对象，视为未注视任何对象：</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
</context>
<context>
    <name>murmr::ImportFlow</name>
    <message>
        <source>Drop the folder that holds the recordings, or one project file.</source>
        <translation>请拖入存放记录的文件夹，或一个项目文件。</translation>
    </message>
    <message>
        <source>Import recordings</source>
        <translation>导入记录</translation>
    </message>
    <message>
        <source>Do these recordings belong to “%1”?</source>
        <translation>这些记录属于“%1”吗？</translation>
    </message>
    <message>
        <source>Add to this project</source>
        <translation>添加到此项目</translation>
    </message>
    <message>
        <source>Use their own project</source>
        <translation>使用单独的项目</translation>
    </message>
    <message>
        <source>Nothing was imported. %1</source>
        <translation>未导入任何内容。%1</translation>
    </message>
    <message>
        <source>Import without this file</source>
        <translation>排除此文件并导入</translation>
    </message>
    <message>
        <source>Files have changed since these sessions were imported: %1.</source>
        <translation>以下场次的文件在导入后发生了更改：%1。</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Later imports use the saved profile, and murmr-cli takes it with --profile: %1</source>
        <translation>以后导入时将使用已保存的配置文件，murmr-cli 可通过 --profile 使用它：%1</translation>
    </message>
    <message>
        <source>Coder pack</source>
        <translation>编码包</translation>
    </message>
    <message>
        <source>This project wrote the pack for %1.</source>
        <translation>此编码包是本项目为 %1 生成的。</translation>
    </message>
    <message>
        <source>Merge its labels</source>
        <translation>合并其中的标签</translation>
    </message>
    <message>
        <source>Code in it</source>
        <translation>在包中编码</translation>
    </message>
</context>
<context>
    <name>murmr::LanesView</name>
    <message>
        <source>Lanes over time</source>
        <translation>时间轨道</translation>
    </message>
    <message>
        <source>Scroll to zoom. Drag with Shift to mark a span.</source>
        <translation>滚动可缩放。按住 Shift 拖动可标记时段。</translation>
    </message>
    <message>
        <source>Choose what to show under Lanes.</source>
        <translation>请在“轨道”中选择要显示的内容。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>A note on %1. Without text, it is deleted.</source>
        <translation>关于 %1 的备注。内容为空时将被删除。</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>添加备注</translation>
    </message>
</context>
<context>
    <name>murmr::MainWindow</name>
    <message numerus="yes">
        <source>%Ln session(s) could not be analysed.</source>
        <translation>
            <numerusform>有 %Ln 个场次无法分析。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>查看原因</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Import a Folder…</source>
        <translation>导入文件夹(&amp;I)…</translation>
    </message>
    <message>
        <source>Choose a study or a session</source>
        <translation>选择研究或场次</translation>
    </message>
    <message>
        <source>&amp;Open a Project…</source>
        <translation>打开项目(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>MURMR projects (*.murmr);;All files (*)</source>
        <translation>MURMR 项目 (*.murmr);;所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Debrief a Session…</source>
        <translation>复盘场次(&amp;D)…</translation>
    </message>
    <message>
        <source>Open the &amp;Simulated Study</source>
        <translation>打开模拟研究(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>分析(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Cancel the Running Work</source>
        <translation>取消当前任务(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Export a Table</source>
        <translation>导出表格(&amp;E)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>S&amp;ystem Theme</source>
        <translation>系统主题(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>The language changes when MURMR next starts.</source>
        <translation>语言将在 MURMR 下次启动时切换。</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>立即重启</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About MURMR</source>
        <translation>关于 MURMR(&amp;A)</translation>
    </message>
    <message>
        <source>About MURMR</source>
        <translation>关于 MURMR</translation>
    </message>
    <message>
        <source>MURMR %1 shows how groups work together in mixed reality.

It is free software under the GNU General Public License, version 3.</source>
        <translation>MURMR %1 呈现小组在混合现实中如何协作。

本程序是自由软件，依据 GNU 通用公共许可证第 3 版发布。</translation>
    </message>
    <message>
        <source>Open a Coder &amp;Pack…</source>
        <translation>打开编码包(&amp;P)…</translation>
    </message>
    <message>
        <source>Open a coder pack</source>
        <translation>打开编码包</translation>
    </message>
    <message>
        <source>Coder packs (*.murmr-pack);;All files (*)</source>
        <translation>编码包 (*.murmr-pack);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Choose a session</source>
        <translation>选择场次</translation>
    </message>
    <message>
        <source>Monitor a &amp;Live Session</source>
        <translation>监测实时场次(&amp;L)</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>仍然关闭</translation>
    </message>
</context>
<context>
    <name>murmr::MappingDialog</name>
    <message>
        <source>Save profile and import</source>
        <translation>保存配置文件并导入</translation>
    </message>
    <message>
        <source>How should %1 be read?</source>
        <translation>应如何读取 %1？</translation>
    </message>
    <message>
        <source>Add a stream</source>
        <translation>添加数据流</translation>
    </message>
    <message>
        <source>For a table that holds, say, both pose and gaze</source>
        <translation>适用于同时包含多种数据（如位姿和注视）的表格</translation>
    </message>
    <message>
        <source>Leave this file out</source>
        <translation>排除此文件</translation>
    </message>
    <message>
        <source>%1 You are asked once for each layout.</source>
        <translation>%1每种表格布局只询问一次。</translation>
    </message>
    <message>
        <source>The table as written</source>
        <translation>原始表格</translation>
    </message>
    <message>
        <source>As MURMR reads it</source>
        <translation>MURMR 的读取结果</translation>
    </message>
    <message>
        <source>The table as read</source>
        <translation>读取后的表格</translation>
    </message>
    <message>
        <source>Time unit</source>
        <translation>时间单位</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>Length unit</source>
        <translation>长度单位</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>米</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>厘米</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>英尺</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>英寸</translation>
    </message>
    <message>
        <source>Angle unit</source>
        <translation>角度单位</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>度</translation>
    </message>
    <message>
        <source>Radians</source>
        <translation>弧度</translation>
    </message>
    <message>
        <source>%1 points</source>
        <extracomment>%1 is the axis x, y or z. The direction in which it points is chosen below.</extracomment>
        <translation>%1 轴指向</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
</context>
<context>
    <name>murmr::MetricPlot</name>
    <message>
        <source>Plot over time</source>
        <translation>时间曲线</translation>
    </message>
</context>
<context>
    <name>murmr::MomentsCard</name>
    <message>
        <source>Moments</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Moments behind the edge</source>
        <translation>这条边背后的时刻</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>murmr::PairPlayer</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Position in the window</source>
        <translation>在时间窗中的位置</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Hear %1</source>
        <translation>收听 %1</translation>
    </message>
    <message>
        <source>No sound</source>
        <translation>无声音</translation>
    </message>
    <message>
        <source>No sound device</source>
        <translation>无音频设备</translation>
    </message>
    <message>
        <source>The sound cannot be read</source>
        <translation>无法读取声音</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
</context>
<context>
    <name>murmr::PatternCard</name>
    <message>
        <source>Patterns</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Drag to turn</source>
        <translation>拖动可旋转</translation>
    </message>
    <message>
        <source>Each point is one pair in one window, and alike windows lie close together.
The selected pair&apos;s points are larger.</source>
        <translation>每个点代表一个时间窗中的一个二人组，相似的时间窗彼此靠近。
所选二人组的点较大。</translation>
    </message>
    <message>
        <source>Weak structure: these patterns only cut up a continuum.</source>
        <translation>结构较弱：这些模式只是对连续变化的切分。</translation>
    </message>
</context>
<context>
    <name>murmr::PatternCards</name>
    <message>
        <source>This run has no patterns.</source>
        <translation>此运行没有模式。</translation>
    </message>
    <message>
        <source>Name of pattern %1</source>
        <translation>模式 %1 的名称</translation>
    </message>
    <message>
        <source>Type a name of your own; it follows the pattern into later runs. Empty returns to the first.</source>
        <translation>可输入自定义名称，该名称会随模式沿用到以后的运行。留空则恢复原名。</translation>
    </message>
    <message>
        <source>%1% · %L2 windows</source>
        <translation>%1% · %L2 个时间窗</translation>
    </message>
    <message>
        <source>This run has no phases. Analyse the study again to find them.</source>
        <translation>此次运行没有阶段。请重新分析该研究以找出阶段。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>A typical window: %1
Click to play it.</source>
        <translation>一个典型窗口：%1
点击播放。</translation>
    </message>
</context>
<context>
    <name>murmr::PatternLegend</name>
    <message>
        <source>Patterns</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>%1%  %2</source>
        <translation>%1%  %2</translation>
    </message>
    <message>
        <source>%1
Click to go to where it next begins.</source>
        <translation>%1
单击可跳到它下次开始的位置。</translation>
    </message>
</context>
<context>
    <name>murmr::PatternMap</name>
    <message>
        <source>Map of all windows</source>
        <translation>全部时间窗的分布图</translation>
    </message>
    <message>
        <source>There was too little to find patterns in. The Study workspace says why.</source>
        <translation>数据太少，无法找出模式。原因见“研究”工作区。</translation>
    </message>
    <message>
        <source>Only the sociograms were computed. Choose Analyse to find patterns.</source>
        <translation>目前只计算了社会关系图。选择“分析”以查找模式。</translation>
    </message>
</context>
<context>
    <name>murmr::PatternName</name>
    <message>
        <source>quieter</source>
        <translation>较安静</translation>
    </message>
    <message>
        <source>more talk</source>
        <translation>发言较多</translation>
    </message>
    <message>
        <source>talking at once</source>
        <translation>同时发言</translation>
    </message>
    <message>
        <source>less overlap</source>
        <translation>重叠较少</translation>
    </message>
    <message>
        <source>more turn-taking</source>
        <translation>话轮转换较多</translation>
    </message>
    <message>
        <source>less turn-taking</source>
        <translation>话轮转换较少</translation>
    </message>
    <message>
        <source>one voice</source>
        <translation>一人主讲</translation>
    </message>
    <message>
        <source>more even talk</source>
        <translation>发言较均衡</translation>
    </message>
    <message>
        <source>more shared objects</source>
        <translation>共同对象较多</translation>
    </message>
    <message>
        <source>fewer shared objects</source>
        <translation>共同对象较少</translation>
    </message>
    <message>
        <source>less shared gaze</source>
        <translation>共同注视较少</translation>
    </message>
    <message>
        <source>more shared gaze</source>
        <translation>共同注视较多</translation>
    </message>
    <message>
        <source>longer shared gaze</source>
        <translation>共同注视较长</translation>
    </message>
    <message>
        <source>briefer shared gaze</source>
        <translation>共同注视较短</translation>
    </message>
    <message>
        <source>moving about</source>
        <translation>四处走动</translation>
    </message>
    <message>
        <source>staying put</source>
        <translation>原地不动</translation>
    </message>
    <message>
        <source>farther apart</source>
        <translation>相距较远</translation>
    </message>
    <message>
        <source>closer</source>
        <translation>相距较近</translation>
    </message>
    <message>
        <source>within reach</source>
        <translation>触手可及</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>不在身旁</translation>
    </message>
    <message>
        <source>closing in</source>
        <translation>彼此靠近</translation>
    </message>
    <message>
        <source>moving apart</source>
        <translation>彼此远离</translation>
    </message>
    <message>
        <source>near average</source>
        <translation>接近平均</translation>
    </message>
    <message>
        <source>brief episodes</source>
        <translation>短暂片段</translation>
    </message>
    <message>
        <source>pattern %1</source>
        <translation>模式 %1</translation>
    </message>
    <message>
        <source>near silence</source>
        <extracomment>The phrases of this context are joined by &quot; + &quot; into the name of a pattern. Keep them short.</extracomment>
        <translation>几乎无声</translation>
    </message>
    <message>
        <source>little talk</source>
        <translation>交谈很少</translation>
    </message>
    <message>
        <source>talk with pauses</source>
        <translation>断续交谈</translation>
    </message>
    <message>
        <source>several voices</source>
        <translation>多人发言</translation>
    </message>
    <message>
        <source>quick turn-taking</source>
        <translation>快速轮流发言</translation>
    </message>
    <message>
        <source>long turns</source>
        <translation>发言较长</translation>
    </message>
    <message>
        <source>steady talk</source>
        <translation>持续交谈</translation>
    </message>
    <message>
        <source>mostly talk</source>
        <translation>多数时间在交谈</translation>
    </message>
    <message>
        <source>others speak</source>
        <translation>他人发言</translation>
    </message>
    <message>
        <source>one of the two speaks</source>
        <translation>两人之一发言</translation>
    </message>
    <message>
        <source>the two take turns</source>
        <translation>两人轮流发言</translation>
    </message>
    <message>
        <source>shared gaze</source>
        <translation>共同注视</translation>
    </message>
    <message>
        <source>some shared gaze</source>
        <translation>部分共同注视</translation>
    </message>
    <message>
        <source>separate gaze</source>
        <translation>各看各的</translation>
    </message>
    <message>
        <source>many shared objects</source>
        <translation>共同注视的对象多</translation>
    </message>
    <message>
        <source>long shared looks</source>
        <translation>长时间共同注视</translation>
    </message>
    <message>
        <source>close together</source>
        <translation>距离很近</translation>
    </message>
    <message>
        <source>a few steps apart</source>
        <translation>相隔几步</translation>
    </message>
    <message>
        <source>far apart</source>
        <translation>相距较远</translation>
    </message>
    <message>
        <source>closing in slowly</source>
        <translation>缓慢靠近</translation>
    </message>
    <message>
        <source>moving apart slowly</source>
        <translation>缓慢远离</translation>
    </message>
    <message>
        <source>looking together during talk</source>
        <translation>交谈时共同注视</translation>
    </message>
    <message>
        <source>looking together in pauses</source>
        <translation>停顿时共同注视</translation>
    </message>
    <message>
        <source>about %1 m apart</source>
        <translation>相距约 %1 米</translation>
    </message>
    <message>
        <source>talk %1% of the time</source>
        <translation>%1% 的时间在交谈</translation>
    </message>
    <message>
        <source>the two speak %1% of the time</source>
        <translation>两人 %1% 的时间在发言</translation>
    </message>
    <message>
        <source>shared gaze %1% of the time</source>
        <translation>%1% 的时间共同注视</translation>
    </message>
    <message>
        <source>%1 turns a minute</source>
        <translation>每分钟换人发言 %1 次</translation>
    </message>
    <message>
        <source>%1 shared looks a minute</source>
        <translation>每分钟共同注视 %1 次</translation>
    </message>
    <message>
        <source>speed %1 cm/s</source>
        <translation>速度 %1 厘米/秒</translation>
    </message>
    <message>
        <source>mostly silence</source>
        <translation>多数时间无声</translation>
    </message>
</context>
<context>
    <name>murmr::ProblemsCard</name>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>未发现</translation>
    </message>
    <message>
        <source>Cannot be analysed. %1</source>
        <translation>无法分析。%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Nothing needs doing.</source>
        <translation>无需处理。</translation>
    </message>
    <message>
        <source>%1
Double-click to open its folder.</source>
        <translation>%1
双击可打开所在文件夹。</translation>
    </message>
</context>
<context>
    <name>murmr::RunView</name>
    <message>
        <source>Computing… %1%</source>
        <translation>正在计算… %1%</translation>
    </message>
    <message>
        <source>The results appear here once the study is analysed.</source>
        <translation>研究分析完成后，结果将显示在这里。</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
</context>
<context>
    <name>murmr::RunsCard</name>
    <message>
        <source>The defaults</source>
        <translation>默认设置</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Open now</source>
        <translation>当前打开</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>创建时间</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>场次</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>重新打开</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Save the model…</source>
        <translation>保存模型…</translation>
    </message>
    <message>
        <source>Apply a saved model…</source>
        <translation>应用已保存的模型…</translation>
    </message>
    <message>
        <source>Delete a run</source>
        <translation>删除运行</translation>
    </message>
    <message>
        <source>Delete run %1, with its model and the names of its patterns? This cannot be undone.</source>
        <translation>要删除运行 %1 及其模型和模式名称吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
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
        <translation>未计算模式</translation>
    </message>
    <message>
        <source>Too little data for a pattern</source>
        <translation>数据太少，无法判定模式</translation>
    </message>
    <message>
        <source>%1, but unlike anything that the model has seen</source>
        <translation>%1，但与模型见过的数据都不相似</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
</context>
<context>
    <name>murmr::SessionCard</name>
    <message>
        <source>Session</source>
        <translation>场次</translation>
    </message>
    <message>
        <source>Aspect of the session</source>
        <translation>场次信息类别</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>People</source>
        <translation>参与者</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Head direction stands in for missing gaze</source>
        <translation>以头部朝向代替缺失的注视</translation>
    </message>
    <message>
        <source>Use head direction as gaze</source>
        <translation>将头部朝向用作注视</translation>
    </message>
    <message>
        <source>Start (s)</source>
        <translation>开始（秒）</translation>
    </message>
    <message>
        <source>Start of the session</source>
        <translation>场次开始时间</translation>
    </message>
    <message>
        <source>End (s)</source>
        <translation>结束（秒）</translation>
    </message>
    <message>
        <source>End of the session</source>
        <translation>场次结束时间</translation>
    </message>
    <message>
        <source>On the clock of the recordings. Leave it empty to let the data decide.</source>
        <translation>以记录的时钟为准。留空则由数据决定。</translation>
    </message>
    <message>
        <source>Set a session&apos;s start or end</source>
        <translation>设置场次的开始或结束时间</translation>
    </message>
</context>
<context>
    <name>murmr::SessionsCard</name>
    <message>
        <source>Blocked</source>
        <translation>无法分析</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Whether the analysis includes the session</source>
        <translation>分析是否纳入此场次</translation>
    </message>
    <message>
        <source>Include or exclude a session</source>
        <translation>纳入或排除场次</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Double-click to rename</source>
        <translation>双击可重命名</translation>
    </message>
    <message>
        <source>Rename a session</source>
        <translation>重命名场次</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Double-click to set</source>
        <translation>双击可设置</translation>
    </message>
    <message>
        <source>Set a condition</source>
        <translation>设置条件</translation>
    </message>
    <message>
        <source>People</source>
        <translation>参与者</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>场次</translation>
    </message>
</context>
<context>
    <name>murmr::SettingsCard</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Objects to ignore…</source>
        <translation>要忽略的对象…</translation>
    </message>
    <message>
        <source>Window (s)</source>
        <translation>时间窗（秒）</translation>
    </message>
    <message>
        <source>The length of each window</source>
        <translation>每个时间窗的长度</translation>
    </message>
    <message>
        <source>Shortest speech (s)</source>
        <translation>最短发言（秒）</translation>
    </message>
    <message>
        <source>Shorter segments do not count</source>
        <translation>更短的语音段不计入</translation>
    </message>
    <message>
        <source>Stride (s)</source>
        <translation>步长（秒）</translation>
    </message>
    <message>
        <source>From the start of one window to the next</source>
        <translation>相邻两个时间窗起点的间隔</translation>
    </message>
    <message>
        <source>Shortest joint gaze (s)</source>
        <translation>最短共同注视（秒）</translation>
    </message>
    <message>
        <source>Shorter joint fixations do not count</source>
        <translation>更短的共同注视不计入</translation>
    </message>
    <message>
        <source>Skip (s)</source>
        <translation>跳过（秒）</translation>
    </message>
    <message>
        <source>Left out at the start of each session</source>
        <translation>每个场次开头不计入的时长</translation>
    </message>
    <message>
        <source>Near (m)</source>
        <translation>邻近（米）</translation>
    </message>
    <message>
        <source>Up to this distance, two people are close</source>
        <translation>两人相距不超过此距离即视为邻近</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>A number, or auto to let the data decide</source>
        <translation>填写数字，或填 auto 由数据决定</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The same seed gives the same patterns</source>
        <translation>相同的随机种子得到相同的模式</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>default, auto, all, or a list of their names</source>
        <translation>default、auto、all 或特征名称列表</translation>
    </message>
    <message>
        <source>Change a setting</source>
        <translation>更改设置</translation>
    </message>
    <message>
        <source>Choose objects to ignore</source>
        <translation>选择要忽略的对象</translation>
    </message>
</context>
<context>
    <name>murmr::SociogramCard</name>
    <message>
        <source>%1 %L2% (loading %L3)</source>
        <translation>%1 %L2%（载荷 %L3）</translation>
    </message>
    <message>
        <source>Time spent speaking, credited to every listener.</source>
        <translation>发言时长，计入每位听者。</translation>
    </message>
    <message>
        <source>Time spent looking at the same thing.</source>
        <translation>注视同一事物的时长。</translation>
    </message>
    <message>
        <source>Time spent within %L1 m of each other.</source>
        <translation>彼此相距不超过 %L1 米的时长。</translation>
    </message>
    <message>
        <source>Time spent speaking while the listener looks at, or faces, the speaker.</source>
        <translation>听者注视或面向发言者时的发言时长。</translation>
    </message>
    <message>
        <source>Sociograms</source>
        <translation>社会关系图</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>All channels side by side</source>
        <translation>并排显示所有通道</translation>
    </message>
    <message>
        <source>Thresholds and drawing</source>
        <translation>阈值与绘图</translation>
    </message>
    <message>
        <source>A Matrix for Large Groups</source>
        <translation>人数多时用矩阵</translation>
    </message>
    <message>
        <source>Always a Graph</source>
        <translation>始终用网络图</translation>
    </message>
    <message>
        <source>Always a Matrix</source>
        <translation>始终用矩阵</translation>
    </message>
    <message>
        <source>This session has no data for this channel.</source>
        <translation>此场次没有该通道的数据。</translation>
    </message>
    <message>
        <source>From row to column  ·  ▲ high ▼ low centrality  ·  hatched: no data  ·  number: subgroup</source>
        <translation>由行到列  ·  中心性 ▲ 高 ▼ 低  ·  斜线：无数据  ·  数字：子群</translation>
    </message>
    <message>
        <source>Size: centrality, ▲ high ▼ low  ·  dashed: no data  ·  shaded: subgroup</source>
        <translation>大小：中心性，▲ 高 ▼ 低  ·  虚线：无数据  ·  阴影：子群</translation>
    </message>
</context>
<context>
    <name>murmr::SociogramView</name>
    <message>
        <source>No data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>No interaction</source>
        <translation>无互动</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>不连通</translation>
    </message>
    <message>
        <source>%1 %L2</source>
        <translation>%1 %L2</translation>
    </message>
    <message>
        <source>Sociogram</source>
        <translation>社会关系图</translation>
    </message>
    <message>
        <source>%1 of the session</source>
        <translation>场次的%1</translation>
    </message>
    <message>
        <source>%1 of the window</source>
        <translation>时间窗的%1</translation>
    </message>
    <message>
        <source>Whole session</source>
        <translation>整个场次</translation>
    </message>
    <message>
        <source>Marked %1</source>
        <translation>已标记 %1</translation>
    </message>
    <message>
        <source>Window %1</source>
        <translation>时间窗 %1</translation>
    </message>
    <message>
        <source>No stream covers this session&apos;s windows.</source>
        <translation>没有数据流覆盖此场次的时间窗。</translation>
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
        <translation>静音</translation>
    </message>
    <message>
        <source>Hear the Next Person</source>
        <translation>收听下一位</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>No sound</source>
        <translation>无声音</translation>
    </message>
    <message>
        <source>No sound was recorded in this session.</source>
        <translation>此场次没有录音。</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>已静音</translation>
    </message>
    <message>
        <source>The sound is off. M turns it on.</source>
        <translation>声音已关闭。按 M 可打开。</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>无设备</translation>
    </message>
    <message>
        <source>There is no sound device, so %1 is not heard.</source>
        <translation>没有音频设备，因此听不到 %1。</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>You hear %1. H goes to the next person, and M mutes.</source>
        <translation>正在收听 %1。按 H 切换到下一位，按 M 静音。</translation>
    </message>
    <message>
        <source>Follow the Selected Pair</source>
        <translation>跟随所选二人组</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>定位…</translation>
    </message>
</context>
<context>
    <name>murmr::SpeakersDialog</name>
    <message>
        <source>The same in every session</source>
        <translation>所有场次均相同</translation>
    </message>
    <message>
        <source>Who is who?</source>
        <translation>谁是谁？</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>%1, in the session %2, has names that are none of its people. Say who each one is.</source>
        <translation>场次 %2 的 %1 中有些名称不属于该场次的参与者。请指明各名称对应谁。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>(leave out)</source>
        <translation>（排除）</translation>
    </message>
    <message>
        <source>What %1 holds</source>
        <translation>%1 包含的内容</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>语音</translation>
    </message>
    <message>
        <source>Gaze</source>
        <translation>注视</translation>
    </message>
</context>
<context>
    <name>murmr::StatisticView</name>
    <message>
        <source>This run has no patterns.</source>
        <translation>此运行没有模式。</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>This one trains the paper&apos;s network, and takes a while.</source>
        <translation>此项需要训练论文中的网络，要花一些时间。</translation>
    </message>
</context>
<context>
    <name>murmr::StreamForm</name>
    <message>
        <source>Rays turn with the head</source>
        <translation>视线随头部转动</translation>
    </message>
    <message>
        <source>Kind of stream</source>
        <translation>数据流类型</translation>
    </message>
    <message>
        <source>Holds</source>
        <extracomment>Before the choice of what a table holds, such as gaze.</extracomment>
        <translation>包含</translation>
    </message>
    <message>
        <source>Of</source>
        <extracomment>Before the choice of whose data a table holds.</extracomment>
        <translation>属于</translation>
    </message>
    <message>
        <source>the folder&apos;s person</source>
        <translation>文件夹对应的参与者</translation>
    </message>
    <message>
        <source>Valid if</source>
        <translation>有效值</translation>
    </message>
    <message>
        <source>true, yes or 1</source>
        <translation>true、yes 或 1</translation>
    </message>
</context>
<context>
    <name>murmr::StudyMapCard</name>
    <message>
        <source>Map</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>Open the next</source>
        <translation>打开下一个</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>套索</translation>
    </message>
    <message>
        <source>Drag around points to mark them in all views. A drag with Shift does the same.</source>
        <translation>拖动圈选数据点，即可在所有视图中标记它们。按住 Shift 拖动效果相同。</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Colours of the map</source>
        <translation>分布图的颜色</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>场次</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>High for the pair</source>
        <translation>对该二人组偏高</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>一般</translation>
    </message>
    <message>
        <source>Low for the pair</source>
        <translation>对该二人组偏低</translation>
    </message>
    <message>
        <source>A point is one pair in one window. Drag to turn; double-click a point to open it in Explore.</source>
        <translation>每个点代表一个时间窗中的一个二人组。拖动可旋转；双击某点可在“探索”中打开。</translation>
    </message>
    <message>
        <source>Marked windows: %1, from sessions: %2. %3% are “%4”.</source>
        <translation>已标记 %1 个时间窗，来自 %2 个场次，其中 %3% 为“%4”。</translation>
    </message>
</context>
<context>
    <name>murmr::Text</name>
    <message>
        <source>“%1” has no value.</source>
        <translation>“%1”没有值。</translation>
    </message>
    <message>
        <source>Write KEY=VALUE.</source>
        <translation>请写成 KEY=VALUE。</translation>
    </message>
    <message>
        <source>Run the analysis, and store it as the current run</source>
        <translation>执行分析，并保存为当前运行</translation>
    </message>
    <message>
        <source>The project file</source>
        <translation>项目文件</translation>
    </message>
    <message>
        <source>Stop after the sociograms and their metrics</source>
        <translation>算完社会关系图及其指标后即停止</translation>
    </message>
    <message>
        <source>Change and remember a setting: %1</source>
        <translation>更改并记住设置：%1</translation>
    </message>
    <message>
        <source>Apply a saved model, with its settings, in place of training</source>
        <translation>不进行训练，改为应用已保存的模型及其设置</translation>
    </message>
    <message>
        <source>The most threads to use</source>
        <translation>最多使用的线程数</translation>
    </message>
    <message>
        <source>Write the seconds per stage as JSON</source>
        <translation>以 JSON 写出各阶段的耗时秒数</translation>
    </message>
    <message>
        <source>To take the pack&apos;s labels, add --replace.</source>
        <translation>要采用编码包中的标签，请加上 --replace。</translation>
    </message>
    <message>
        <source>“%1” has no share of the sample, and gets all of it.</source>
        <translation>“%1”未分到样本，因此将获得全部样本。</translation>
    </message>
    <message>
        <source>Draw a validation sample</source>
        <translation>抽取验证样本</translation>
    </message>
    <message>
        <source>The number of windows</source>
        <translation>时间窗数量</translation>
    </message>
    <message>
        <source>The same seed draws the same sample</source>
        <translation>相同的随机种子抽到相同的样本</translation>
    </message>
    <message>
        <source>Give this coder a share</source>
        <translation>为此编码员分配一份</translation>
    </message>
    <message>
        <source>The percentage that two coders get</source>
        <translation>由两位编码员共同编码的百分比</translation>
    </message>
    <message>
        <source>Add labels from CSV, or merge a coder pack</source>
        <translation>从 CSV 添加标签，或合并编码包</translation>
    </message>
    <message>
        <source>A pack, or a table of %1</source>
        <translation>编码包，或包含 %1 的表格</translation>
    </message>
    <message>
        <source>Let a pack&apos;s labels win in conflicts</source>
        <translation>冲突时以编码包的标签为准</translation>
    </message>
    <message>
        <source>Write a coder&apos;s clips for coding on another computer</source>
        <translation>写出某位编码员的片段，以便在其他电脑上编码</translation>
    </message>
    <message>
        <source>Whose share of the sample</source>
        <translation>使用哪位编码员分到的样本</translation>
    </message>
    <message>
        <source>The new .murmr-pack file</source>
        <translation>新的 .murmr-pack 文件</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>Write a simulated study, and its planted truth</source>
        <translation>写出模拟研究及其预设真值</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>新文件夹或空文件夹</translation>
    </message>
    <message>
        <source>Sessions in the study</source>
        <translation>研究中的场次数</translation>
    </message>
    <message>
        <source>People in each session</source>
        <translation>每个场次的人数</translation>
    </message>
    <message>
        <source>The length of each session</source>
        <translation>每个场次的时长</translation>
    </message>
    <message>
        <source>Planted patterns; 1 is noise</source>
        <translation>预设的模式数；1 表示噪声</translation>
    </message>
    <message>
        <source>The share of lost pose and gaze</source>
        <translation>位姿和注视数据的丢失比例</translation>
    </message>
    <message>
        <source>Log pose and gaze at this many Hz</source>
        <translation>记录位姿和注视的频率（Hz）</translation>
    </message>
    <message>
        <source>Another seed gives another study</source>
        <translation>不同的随机种子生成不同的研究</translation>
    </message>
    <message>
        <source>Leave out sound and video</source>
        <translation>不生成声音和视频</translation>
    </message>
    <message>
        <source>Wrote a simulated study to %1.</source>
        <translation>已将模拟研究写入 %1。</translation>
    </message>
    <message>
        <source>Write a table as CSV</source>
        <translation>将表格写为 CSV</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>The file to write, in place of standard output</source>
        <translation>要写入的文件，代替标准输出</translation>
    </message>
    <message>
        <source>Add sessions to a project</source>
        <translation>向项目添加场次</translation>
    </message>
    <message>
        <source>The project file, made if it is missing</source>
        <translation>项目文件，不存在时自动创建</translation>
    </message>
    <message>
        <source>Study folders or session folders</source>
        <translation>研究文件夹或场次文件夹</translation>
    </message>
    <message>
        <source>How to read an unknown table</source>
        <translation>未知表格的读取方式</translation>
    </message>
    <message>
        <source>Read again the sessions that the project has</source>
        <translation>重新读取项目中已有的场次</translation>
    </message>
    <message numerus="yes">
        <source>%Ln session(s) imported.</source>
        <translation>
            <numerusform>已导入 %Ln 个场次。</numerusform>
        </translation>
    </message>
    <message>
        <source>The language of messages and reports, in place of the system&apos;s</source>
        <translation>消息和报告使用的语言，代替系统语言</translation>
    </message>
    <message>
        <source>MURMR shows how groups work together in mixed reality.</source>
        <translation>MURMR 呈现小组在混合现实中如何协作。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>已取消，未做任何更改。</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Save the current model, for “analyze --model”</source>
        <translation>保存当前模型，供“analyze --model”使用</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>要写入的文件</translation>
    </message>
    <message>
        <source>The file to write, ending in .pdf or .html</source>
        <translation>要写入的文件，以 .pdf 或 .html 结尾</translation>
    </message>
    <message>
        <source>A title of your own</source>
        <translation>自定义标题</translation>
    </message>
    <message>
        <source>Notes for the first page</source>
        <translation>首页的备注</translation>
    </message>
    <message>
        <source>The sections to leave out</source>
        <translation>要省略的章节</translation>
    </message>
    <message>
        <source>Write a session&apos;s or the study&apos;s report</source>
        <translation>生成场次报告或研究报告</translation>
    </message>
    <message>
        <source>The session, in place of the study</source>
        <translation>指定场次，而非整个研究</translation>
    </message>
    <message>
        <source>Write each session&apos;s report into the folder that -o names</source>
        <translation>将各场次的报告写入 -o 指定的文件夹</translation>
    </message>
    <message>
        <source>Write the report of a session&apos;s folder, without a project</source>
        <translation>不建项目，直接为场次文件夹生成报告</translation>
    </message>
    <message>
        <source>The session&apos;s folder</source>
        <translation>场次文件夹</translation>
    </message>
    <message>
        <source>A saved model, in place of one in or beside the folder</source>
        <translation>已保存的模型，代替文件夹内或其旁边的模型</translation>
    </message>
    <message>
        <source>Write tables, graphs, ELAN and RTTM files and figures</source>
        <translation>写出表格、网络图、ELAN 和 RTTM 文件以及图表</translation>
    </message>
    <message>
        <source>The parts to write</source>
        <translation>要写出的部分</translation>
    </message>
    <message>
        <source>Also write the tables that take long</source>
        <translation>同时写出耗时较长的表格</translation>
    </message>
    <message>
        <source>Replace the names of people and sessions, and leave out stills</source>
        <translation>替换参与者和场次的名称，并省略视频截图</translation>
    </message>
    <message>
        <source>The current run has no cluster %1.</source>
        <translation>当前运行没有簇 %1。</translation>
    </message>
    <message>
        <source>The table “profiles” lists them.</source>
        <translation>表“profiles”列出了所有簇。</translation>
    </message>
    <message>
        <source>List, reopen or delete runs, and name patterns</source>
        <translation>列出、重新打开或删除运行，以及命名模式</translation>
    </message>
    <message>
        <source>Make this run the current one</source>
        <translation>将此运行设为当前运行</translation>
    </message>
    <message>
        <source>Delete this run</source>
        <translation>删除此运行</translation>
    </message>
    <message>
        <source>Name a cluster of the current run</source>
        <translation>为当前运行的某个簇命名</translation>
    </message>
    <message>
        <source>Open the simulated study.</source>
        <translation>打开模拟研究。</translation>
    </message>
    <message>
        <source>A project, or folders of recordings.</source>
        <translation>一个项目，或若干记录文件夹。</translation>
    </message>
    <message>
        <source>Next Window</source>
        <translation>下一个时间窗</translation>
    </message>
    <message>
        <source>Previous Window</source>
        <translation>上一个时间窗</translation>
    </message>
    <message>
        <source>Next Pair</source>
        <translation>下一个二人组</translation>
    </message>
    <message>
        <source>Previous Pair</source>
        <translation>上一个二人组</translation>
    </message>
    <message>
        <source>Next Session</source>
        <translation>下一个场次</translation>
    </message>
    <message>
        <source>Previous Session</source>
        <translation>上一个场次</translation>
    </message>
    <message>
        <source>Next Channel</source>
        <translation>下一个通道</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>场次</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The sociograms, patterns and video appear here once the study is analysed.</source>
        <translation>研究分析完成后，社会关系图、模式和视频将显示在这里。</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <extracomment>Keep the English word after your own, as in &quot;Sprache (Language)&quot;, so that everyone finds the way back.</extracomment>
        <translation>语言 (L&amp;anguage)</translation>
    </message>
    <message>
        <source>The System&apos;s</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Runs and models</source>
        <translation>运行与模型</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>The current run does not have this pair.</source>
        <translation>当前运行中没有此二人组。</translation>
    </message>
    <message>
        <source>Include the session and both people, and analyse again.</source>
        <translation>请纳入该场次和这两位参与者，然后重新分析。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>分歧</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Validate</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Two sessions are named “%1”.</source>
        <translation>有两个场次都名为“%1”。</translation>
    </message>
    <message>
        <source>Rename one.</source>
        <translation>请重命名其中一个。</translation>
    </message>
    <message>
        <source>Not analysed. %1</source>
        <translation>未分析。%1</translation>
    </message>
    <message>
        <source>There is no fused graph, since no channel varies over the windows and pairs that all channels cover.</source>
        <translation>没有融合图，因为在所有通道都覆盖的时间窗和二人组上，没有任何通道发生变化。</translation>
    </message>
    <message>
        <source>The project has no session that can be analysed.</source>
        <translation>项目中没有可分析的场次。</translation>
    </message>
    <message>
        <source>Import recordings, or include a session.</source>
        <translation>请导入记录，或纳入一个场次。</translation>
    </message>
    <message>
        <source>The session has fewer than two people.</source>
        <translation>此场次的参与者不足两人。</translation>
    </message>
    <message>
        <source>Add a folder for each of the others, and import it again.</source>
        <translation>请为其余每人添加一个文件夹，然后重新导入。</translation>
    </message>
    <message>
        <source>The session lasts %1 s, too short for a window of %2 s after the first %3 s.</source>
        <translation>此场次时长 %1 秒，跳过开头 %3 秒后不足以容纳 %2 秒的时间窗。</translation>
    </message>
    <message>
        <source>Set a smaller “window” or “skip”.</source>
        <translation>请减小“window”或“skip”。</translation>
    </message>
    <message>
        <source>No pattern of this run matches the one that you named “%1”.</source>
        <translation>此运行中没有模式与您命名为“%1”的模式相符。</translation>
    </message>
    <message>
        <source>The name stays with the earlier run, and returns if its pattern does.</source>
        <translation>该名称仍保留在先前的运行中，对应模式再次出现时会恢复。</translation>
    </message>
    <message>
        <source>Another pattern is named “%1”.</source>
        <translation>已有另一个模式名为“%1”。</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>请换一个名称。</translation>
    </message>
    <message>
        <source>Another session, from another folder, is already named “%1”.</source>
        <translation>已有来自其他文件夹的场次名为“%1”。</translation>
    </message>
    <message>
        <source>Rename this folder. To have it replace a session of the project, import it alone with --replace.</source>
        <translation>请重命名此文件夹。若要用它替换项目中的场次，请使用 --replace 单独导入。</translation>
    </message>
    <message>
        <source>The project already has this session.</source>
        <translation>项目中已有此场次。</translation>
    </message>
    <message>
        <source>Its files have changed, and the project keeps the earlier ones.</source>
        <translation>其文件已更改，而项目保留的是先前的版本。</translation>
    </message>
    <message>
        <source>Import it with --replace to take the new ones.</source>
        <translation>使用 --replace 导入即可采用新文件。</translation>
    </message>
    <message>
        <source>The current run has no patterns, and so no model.</source>
        <translation>当前运行没有模式，因此也没有模型。</translation>
    </message>
    <message>
        <source>Run “murmr-cli analyze” without --only.</source>
        <translation>请运行“murmr-cli analyze”，不要加 --only。</translation>
    </message>
    <message>
        <source>The model cannot be opened: %1.</source>
        <translation>无法打开模型：%1。</translation>
    </message>
    <message>
        <source>Check its name.</source>
        <translation>请检查其名称。</translation>
    </message>
    <message>
        <source>Cut the file to the session.</source>
        <translation>请将文件裁剪到场次范围。</translation>
    </message>
    <message>
        <source>The sound is entirely silent, so it gives neither speech nor a clock.</source>
        <translation>录音完全无声，因此既无法提取语音，也无法用于对齐时钟。</translation>
    </message>
    <message>
        <source>Check whether the microphone was muted.</source>
        <translation>请检查麦克风是否被静音。</translation>
    </message>
    <message>
        <source>Check its offset against the waveforms, and set it there or in session.json.</source>
        <translation>请对照波形检查其偏移，并在波形处或 session.json 中设置。</translation>
    </message>
    <message>
        <source>The sound does not match that of any other file, so it was not moved.</source>
        <translation>此声音与其他所有文件都不匹配，因此未作移动。</translation>
    </message>
    <message>
        <source>The sound was lined up with some of the files, and does not match the rest.</source>
        <translation>此声音已与部分文件对齐，但与其余文件不匹配。</translation>
    </message>
    <message>
        <source>Only part of the sound matches the other files, as when a recording was paused.</source>
        <translation>此声音只有一部分与其他文件匹配，可能是录音曾被暂停。</translation>
    </message>
    <message>
        <source>Check the speech against the sound, or add a speech table.</source>
        <translation>请对照声音检查语音，或添加语音表。</translation>
    </message>
    <message>
        <source>With no other microphone to compare with, loudness alone told this person&apos;s speech from other voices.</source>
        <translation>由于没有其他麦克风可供比较，仅凭响度区分了此人的语音与其他人声。</translation>
    </message>
    <message>
        <source>Only %1 of %2 people have a microphone to compare, so the others&apos; voices may count as theirs.</source>
        <translation>%2 人中只有 %1 人有可供比较的麦克风，因此其他人的声音可能被计为他们的发言。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>Close other programs, or use fewer sessions.</source>
        <translation>请关闭其他程序，或减少场次。</translation>
    </message>
    <message>
        <source>MURMR has a fault: %1.</source>
        <translation>MURMR 出现故障：%1。</translation>
    </message>
    <message>
        <source>Please report it.</source>
        <translation>请报告此问题。</translation>
    </message>
    <message>
        <source>Machine-translated from English</source>
        <translation>由英文机器翻译而成</translation>
    </message>
    <message>
        <source>Writing failed: %1.</source>
        <translation>写入失败：%1。</translation>
    </message>
    <message>
        <source>Check that the folder exists and has room, and that you may write there.</source>
        <translation>请检查文件夹是否存在、空间是否充足，以及您是否有写入权限。</translation>
    </message>
    <message>
        <source>Simulating a study</source>
        <translation>正在模拟研究</translation>
    </message>
    <message>
        <source>Reading recordings</source>
        <translation>正在读取记录</translation>
    </message>
    <message>
        <source>Computing sociograms</source>
        <translation>正在计算社会关系图</translation>
    </message>
    <message>
        <source>Computing features</source>
        <translation>正在计算特征</translation>
    </message>
    <message>
        <source>Choosing the number of patterns</source>
        <translation>正在选择模式数量</translation>
    </message>
    <message>
        <source>Checking the patterns</source>
        <translation>正在检验模式</translation>
    </message>
    <message>
        <source>Laying out the map</source>
        <translation>正在生成分布图</translation>
    </message>
    <message>
        <source>Describing the patterns</source>
        <translation>正在描述模式</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>Some pattern has no labelled window.</source>
        <translation>有的模式还没有已标注的时间窗。</translation>
    </message>
    <message>
        <source>It takes two coders.</source>
        <translation>需要两位编码员。</translation>
    </message>
    <message>
        <source>Labels of “cannot tell”, which count as missing: %1.</source>
        <translation>“无法判断”标签（按缺失处理）：%1。</translation>
    </message>
    <message>
        <source>Labels on windows without a prediction of this run, which count only between coders: %1.</source>
        <translation>位于此运行未作预测的时间窗上的标签（仅计入编码员之间的比较）：%1。</translation>
    </message>
    <message>
        <source>Disagreements without a verdict, which the consensus leaves out: %1.</source>
        <translation>尚未裁定的分歧（不计入共识）：%1。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Weighted accuracy</source>
        <translation>加权准确率</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Cohen&apos;s κ</source>
        <translation>Cohen&apos;s κ</translation>
    </message>
    <message>
        <source>Fleiss&apos; κ</source>
        <translation>Fleiss&apos; κ</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s α</source>
        <translation>Krippendorff&apos;s α</translation>
    </message>
    <message>
        <source>There are no labels yet.</source>
        <translation>尚无标签。</translation>
    </message>
    <message>
        <source>They have labelled no window in common.</source>
        <translation>他们没有共同标注过的时间窗。</translation>
    </message>
    <message>
        <source>They used one label throughout, so agreement cannot be told from chance.</source>
        <translation>他们始终只用了一种标签，因此无法区分一致与巧合。</translation>
    </message>
    <message>
        <source>No labelled window counts towards it.</source>
        <translation>没有已标注的时间窗可计入此项。</translation>
    </message>
    <message>
        <source>Labels added: %1. Already there: %2.</source>
        <translation>已添加标签：%1。原已存在：%2。</translation>
    </message>
    <message>
        <source>Replaced: %1.</source>
        <translation>已替换：%1。</translation>
    </message>
    <message>
        <source>In conflict, and left as they were: %1.</source>
        <translation>存在冲突，保持不变：%1。</translation>
    </message>
    <message>
        <source>%1, by %2: the project has “%3”, and the file has “%4”.</source>
        <translation>%1，由 %2 标注：项目中为“%3”，文件中为“%4”。</translation>
    </message>
    <message>
        <source>%1, by %2: “%4” replaces “%3”.</source>
        <translation>%1，由 %2 标注：“%4”替换了“%3”。</translation>
    </message>
    <message>
        <source>The table has several columns “%1”.</source>
        <translation>表格中有多个“%1”列。</translation>
    </message>
    <message>
        <source>The table has no column “%1”.</source>
        <translation>表格中没有“%1”列。</translation>
    </message>
    <message>
        <source>Give it a header with the columns %1.</source>
        <translation>请添加包含以下各列的表头：%1。</translation>
    </message>
    <message>
        <source>“%1” in the column “%2” is not a time.</source>
        <translation>“%2”列中的“%1”不是时间。</translation>
    </message>
    <message>
        <source>Write seconds of session time, such as 47 or 47.5.</source>
        <translation>请以秒填写场次时间，如 47 或 47.5。</translation>
    </message>
    <message>
        <source>Rows without a label, which were passed over: %1.</source>
        <translation>已跳过没有标签的行：%1。</translation>
    </message>
    <message>
        <source>The project has no session “%1”.</source>
        <translation>项目中没有场次“%1”。</translation>
    </message>
    <message>
        <source>Write its name as the table “sessions” has it.</source>
        <translation>请按表“sessions”中的写法填写名称。</translation>
    </message>
    <message>
        <source>The session “%1” has no one named “%2”.</source>
        <translation>场次“%1”中没有名为“%2”的参与者。</translation>
    </message>
    <message>
        <source>Write the pair as the table “windows” has it.</source>
        <translation>请按表“windows”中的写法填写二人组。</translation>
    </message>
    <message>
        <source>“%1” stands for both people of the pair.</source>
        <translation>二人组的两人都是“%1”。</translation>
    </message>
    <message>
        <source>Name two different people.</source>
        <translation>请指定两位不同的参与者。</translation>
    </message>
    <message>
        <source>Write who gave the label in the column “coder”.</source>
        <translation>请在“coder”列中填写标注者。</translation>
    </message>
    <message>
        <source>There are more coders than the limit of %1.</source>
        <translation>编码员人数超过上限 %1。</translation>
    </message>
    <message>
        <source>Check that the column “coder” holds their names.</source>
        <translation>请检查“coder”列中是否为编码员的名称。</translation>
    </message>
    <message>
        <source>There are more different labels than the limit of %1.</source>
        <translation>标签种类数超过上限 %1。</translation>
    </message>
    <message>
        <source>Put free text into a column “comment”.</source>
        <translation>请将自由文本放入“comment”列。</translation>
    </message>
    <message>
        <source>“%1” is no pattern&apos;s name, and becomes a code of its own.</source>
        <translation>“%1”不是任何模式的名称，将成为单独的编码。</translation>
    </message>
    <message>
        <source>If it is misspelt, mend the file and add it again.</source>
        <translation>如属拼写错误，请修正文件后重新添加。</translation>
    </message>
    <message>
        <source>From %1 s to %2 s is no stretch of “%3”, which lasts %4 s.</source>
        <translation>%1 秒至 %2 秒不是“%3”中的有效时段，该场次时长为 %4 秒。</translation>
    </message>
    <message>
        <source>Write the start and the end in seconds of session time.</source>
        <translation>请按场次时间以秒填写开始和结束时间。</translation>
    </message>
    <message>
        <source>Line %1 has another label of “%2” for the same window.</source>
        <translation>第 %1 行中有“%2”对同一时间窗的另一个标签。</translation>
    </message>
    <message>
        <source>Keep one of the two.</source>
        <translation>请只保留其中一个。</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>以上都不是</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>无法判断</translation>
    </message>
    <message>
        <source>The coder has no name.</source>
        <translation>编码员没有名称。</translation>
    </message>
    <message>
        <source>“%1” has a meaning of its own in the results, and cannot name a coder.</source>
        <translation>“%1”在结果中有特定含义，不能用作编码员名称。</translation>
    </message>
    <message>
        <source>This file exists, and may hold someone&apos;s labels.</source>
        <translation>此文件已存在，可能含有他人的标签。</translation>
    </message>
    <message>
        <source>Choose another name for the pack.</source>
        <translation>请为编码包换一个名称。</translation>
    </message>
    <message>
        <source>The pack cannot be written.</source>
        <translation>无法写入编码包。</translation>
    </message>
    <message>
        <source>Check that the folder exists, and that you may write there.</source>
        <translation>请检查文件夹是否存在，以及您是否有写入权限。</translation>
    </message>
    <message>
        <source>The pack is not one of this project&apos;s.</source>
        <translation>此编码包不属于本项目。</translation>
    </message>
    <message>
        <source>Merge it into the project that wrote it.</source>
        <translation>请将其合并到生成它的项目中。</translation>
    </message>
    <message>
        <source>The sample has only %1 windows, since all others overlap one of them.</source>
        <translation>样本只有 %1 个时间窗，因为其余时间窗都与它们有重叠。</translation>
    </message>
    <message>
        <source>“%1” is too rare for an even share, and has %2 of the windows.</source>
        <translation>“%1”过于少见，无法均等抽样，只抽到 %2 个时间窗。</translation>
    </message>
    <message>
        <source>Windows of the sample with neither video nor sound: %1.</source>
        <translation>样本中既无视频也无声音的时间窗：%1。</translation>
    </message>
    <message>
        <source>There are no patterns to draw a sample from.</source>
        <translation>没有可供抽样的模式。</translation>
    </message>
    <message>
        <source>Analyse the project in full first.</source>
        <translation>请先对项目进行完整分析。</translation>
    </message>
    <message>
        <source>With %1 windows, the 95% interval of the accuracy spans at most ±%2 points. With %3 for each pattern, that of its precision spans at most ±%4.</source>
        <translation>使用 %1 个时间窗时，准确率的 95% 置信区间不超过 ±%2 个百分点。每种模式 %3 个时，其精确率的置信区间不超过 ±%4。</translation>
    </message>
    <message>
        <source>Share the windows among fewer.</source>
        <translation>请将时间窗分给更少的人。</translation>
    </message>
    <message>
        <source>There is no place to unpack the clips: %1.</source>
        <translation>没有可用于解压片段的位置：%1。</translation>
    </message>
    <message>
        <source>Free some space, and try again.</source>
        <translation>请释放一些空间后重试。</translation>
    </message>
    <message>
        <source>There are no windows for “%1” to code.</source>
        <translation>没有可供“%1”编码的时间窗。</translation>
    </message>
    <message>
        <source>Draw a sample that has some for every coder.</source>
        <translation>请抽取足以分给每位编码员的样本。</translation>
    </message>
    <message>
        <source>The sample needs this file, which is missing.</source>
        <translation>样本需要此文件，但该文件缺失。</translation>
    </message>
    <message>
        <source>Put it back, or locate it from its video in Explore.</source>
        <translation>请将其放回原处，或在“探索”中通过对应视频定位。</translation>
    </message>
    <message>
        <source>The file cannot be written (%1).</source>
        <translation>无法写入文件（%1）。</translation>
    </message>
    <message>
        <source>Check that the disk has room, and that you may write there.</source>
        <translation>请检查磁盘空间是否充足，以及您是否有写入权限。</translation>
    </message>
    <message>
        <source>The folder cannot be created.</source>
        <translation>无法创建文件夹。</translation>
    </message>
    <message>
        <source>Choose a place where you may write.</source>
        <translation>请选择有写入权限的位置。</translation>
    </message>
    <message>
        <source>This study is simulated. MURMR made all of it from seed %1, and no person was recorded.
truth.csv lists the planted phases in seconds, each with its mode of working.
No difference between the conditions was planted.
</source>
        <translation>这是一项模拟研究，全部内容由 MURMR 根据随机种子 %1 生成，未记录任何真人。
truth.csv 以秒为单位列出了预设的各个阶段及其工作方式。
各条件之间未预设差异。
</translation>
    </message>
    <message>
        <source>The number of sessions</source>
        <translation>场次数</translation>
    </message>
    <message>
        <source>The folder is not empty.</source>
        <translation>文件夹不为空。</translation>
    </message>
    <message>
        <source>Choose a new or an empty folder.</source>
        <translation>请选择新文件夹或空文件夹。</translation>
    </message>
    <message>
        <source>%1 cannot be %2 in a simulation.</source>
        <translation>模拟中的%1不能为 %2。</translation>
    </message>
    <message>
        <source>Give a value from %1 to %2.</source>
        <translation>请输入 %1 到 %2 之间的值。</translation>
    </message>
    <message>
        <source>The number of people</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>The duration in seconds</source>
        <translation>时长（秒）</translation>
    </message>
    <message>
        <source>The number of modes</source>
        <translation>工作方式数</translation>
    </message>
    <message>
        <source>The share of tracking loss</source>
        <translation>追踪丢失比例</translation>
    </message>
    <message>
        <source>The sample rate</source>
        <translation>采样率</translation>
    </message>
    <message>
        <source>The folder has no people&apos;s folders, and was passed over.</source>
        <translation>此文件夹中没有参与者文件夹，已跳过。</translation>
    </message>
    <message>
        <source>If it is a session, import it on its own.</source>
        <translation>如果它是一个场次，请单独导入。</translation>
    </message>
    <message>
        <source>Choose the folder of a study or a session. A session has a folder for each person, with files such as speech.csv, gaze.csv, pose.csv or audio.wav.</source>
        <translation>请选择研究或场次的文件夹。场次中每位参与者各有一个文件夹，内含 speech.csv、gaze.csv、pose.csv 或 audio.wav 等文件。</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>此文件夹不存在。</translation>
    </message>
    <message>
        <source>The folder holds no recordings.</source>
        <translation>文件夹中没有记录。</translation>
    </message>
    <message>
        <source>This session has the same name as %1.</source>
        <translation>此场次与 %1 同名。</translation>
    </message>
    <message>
        <source>Rename one of the folders.</source>
        <translation>请重命名其中一个文件夹。</translation>
    </message>
    <message>
        <source>It has no ANNOTATION_DOCUMENT.</source>
        <translation>其中没有 ANNOTATION_DOCUMENT。</translation>
    </message>
    <message>
        <source>This is not a whole ELAN file: %1</source>
        <translation>这不是完整的 ELAN 文件：%1</translation>
    </message>
    <message>
        <source>Save it again from ELAN.</source>
        <translation>请在 ELAN 中重新保存。</translation>
    </message>
    <message>
        <source>Annotations without a time were dropped: %1.</source>
        <translation>已丢弃没有时间的标注：%1。</translation>
    </message>
    <message>
        <source>Its times are not in milliseconds.</source>
        <translation>其时间不是以毫秒为单位。</translation>
    </message>
    <message>
        <source>“%1” is not a time.</source>
        <translation>“%1”不是时间。</translation>
    </message>
    <message>
        <source>“%1” is not a label.</source>
        <translation>“%1”不是标签。</translation>
    </message>
    <message>
        <source>Write the start, the end and the text, with tabs between them.</source>
        <translation>请依次写出开始时间、结束时间和文本，以制表符分隔。</translation>
    </message>
    <message>
        <source>“%1” is not a line of RTTM.</source>
        <translation>“%1”不是有效的 RTTM 行。</translation>
    </message>
    <message>
        <source>Write it as: SPEAKER recording 1 start duration &lt;NA&gt; &lt;NA&gt; name &lt;NA&gt; &lt;NA&gt;</source>
        <translation>请写成：SPEAKER recording 1 start duration &lt;NA&gt; &lt;NA&gt; name &lt;NA&gt; &lt;NA&gt;</translation>
    </message>
    <message>
        <source>Of the file&apos;s %1 recordings, “%2” was read.</source>
        <translation>文件中有 %1 份记录，已读取其中的“%2”。</translation>
    </message>
    <message>
        <source>The file has several recordings, and none is named as this session is: %1.</source>
        <translation>文件中有多份记录，但没有一份与此场次同名：%1。</translation>
    </message>
    <message>
        <source>Name the one to read in session.json, as in {&quot;recording&quot;: &quot;%1&quot;}.</source>
        <translation>请在 session.json 中指定要读取的记录，如 {&quot;recording&quot;: &quot;%1&quot;}。</translation>
    </message>
    <message>
        <source>The file ends early or is no TextGrid from here on.</source>
        <translation>文件提前结束，或从此处起不是 TextGrid 格式。</translation>
    </message>
    <message>
        <source>Save it again from Praat, as a text file.</source>
        <translation>请在 Praat 中重新保存为文本文件。</translation>
    </message>
    <message>
        <source>The tier “%1” holds points, not intervals, and was passed over.</source>
        <translation>层“%1”包含的是时间点而非区间，已跳过。</translation>
    </message>
    <message>
        <source>Export the streams of speech, gaze and pose as CSV.</source>
        <translation>请将语音、注视和位姿数据流导出为 CSV。</translation>
    </message>
    <message>
        <source>This is not an XDF file.</source>
        <translation>这不是 XDF 文件。</translation>
    </message>
    <message>
        <source>The file is cut off or damaged; everything before that was kept.</source>
        <translation>文件被截断或已损坏；此前的内容均已保留。</translation>
    </message>
    <message>
        <source>Check that it was copied whole.</source>
        <translation>请检查文件是否复制完整。</translation>
    </message>
    <message>
        <source>The chunk that ends at byte %1 is damaged.</source>
        <translation>结束于第 %1 字节的数据块已损坏。</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 streams, or of %2 MB of samples as text.</source>
        <translation>文件超过了 %1 个数据流或 %2 MB 文本形式采样数据的上限。</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>语音</translation>
    </message>
    <message>
        <source>Gaze on objects</source>
        <translation>对象注视</translation>
    </message>
    <message>
        <source>Gaze rays</source>
        <translation>视线</translation>
    </message>
    <message>
        <source>Head pose</source>
        <translation>头部位姿</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>as the header says</source>
        <translation>以表头为准</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>microseconds</source>
        <translation>微秒</translation>
    </message>
    <message>
        <source>nanoseconds</source>
        <translation>纳秒</translation>
    </message>
    <message>
        <source>.NET ticks</source>
        <translation>.NET 计时周期</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>spreadsheet dates</source>
        <translation>电子表格日期</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>持续时间</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>参与者</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>有效</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Area of interest</source>
        <translation>兴趣区</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>位置 %1</translation>
    </message>
    <message>
        <source>Quaternion %1</source>
        <translation>四元数 %1</translation>
    </message>
    <message>
        <source>Euler angle about %1</source>
        <translation>绕 %1 轴的欧拉角</translation>
    </message>
    <message>
        <source>Origin %1</source>
        <translation>起点 %1</translation>
    </message>
    <message>
        <source>Direction %1</source>
        <translation>方向 %1</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>偏航角</translation>
    </message>
    <message>
        <source>Yaw of the other eye</source>
        <translation>另一只眼的偏航角</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>俯仰角</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Size %1</source>
        <translation>尺寸 %1</translation>
    </message>
    <message>
        <source>Half size %1</source>
        <translation>半尺寸 %1</translation>
    </message>
    <message>
        <source>Least %1</source>
        <translation>最小 %1</translation>
    </message>
    <message>
        <source>Greatest %1</source>
        <translation>最大 %1</translation>
    </message>
    <message>
        <source>“%1” has no meaning at this place in a profile.</source>
        <translation>“%1”在配置文件的此处没有意义。</translation>
    </message>
    <message>
        <source>Write one of: %1.</source>
        <translation>请填写以下之一：%1。</translation>
    </message>
    <message>
        <source>The profile has no streams.</source>
        <translation>配置文件中没有数据流。</translation>
    </message>
    <message>
        <source>List them under “streams”, each with its “kind” and “columns”.</source>
        <translation>请在“streams”下列出数据流，并为每个指定“kind”和“columns”。</translation>
    </message>
    <message>
        <source>“%1” is none of the session&apos;s people, and was passed over.</source>
        <translation>“%1”不是此场次的参与者，已跳过。</translation>
    </message>
    <message>
        <source>Under “people”, write one of: %1.</source>
        <translation>请在“people”下填写以下之一：%1。</translation>
    </message>
    <message>
        <source>The file was left out, as asked.</source>
        <translation>已按要求排除此文件。</translation>
    </message>
    <message>
        <source>The folder holds no one&apos;s speech, gaze, pose, sound or video.</source>
        <translation>文件夹中没有任何人的语音、注视、位姿、声音或视频。</translation>
    </message>
    <message>
        <source>Give each person a folder with their files.</source>
        <translation>请为每位参与者建一个文件夹存放其文件。</translation>
    </message>
    <message>
        <source>It was passed over, as other files hold that stream.</source>
        <translation>其他文件已包含该数据流，因此已跳过。</translation>
    </message>
    <message>
        <source>The file is no one person&apos;s, and was passed over.</source>
        <translation>此文件不属于某一位参与者，已跳过。</translation>
    </message>
    <message>
        <source>If it is from a headset, move it to its wearer&apos;s folder.</source>
        <translation>如果它来自头显，请将其移到佩戴者的文件夹。</translation>
    </message>
    <message>
        <source>The person has no stream.</source>
        <translation>此参与者没有数据流。</translation>
    </message>
    <message>
        <source>Add their files, or remove their folder.</source>
        <translation>请添加其文件，或移除其文件夹。</translation>
    </message>
    <message>
        <source>The gaze rays turn with the head, and without its rotation they cannot be placed in the room.</source>
        <translation>视线随头部转动，缺少头部旋转数据就无法确定其在房间中的位置。</translation>
    </message>
    <message>
        <source>Add a pose table with the head&apos;s whole rotation, on the same clock.</source>
        <translation>请添加使用同一时钟、包含完整头部旋转的位姿表。</translation>
    </message>
    <message>
        <source>The gaze rays start %1 m from the head, so the two are not in one space.</source>
        <translation>视线起点距头部 %1 米，因此两者不在同一坐标空间。</translation>
    </message>
    <message>
        <source>Log both in world space; as they stand, one of them is misplaced.</source>
        <translation>请都以世界坐标记录；目前其中一个的位置有误。</translation>
    </message>
    <message>
        <source>No line names %1, who therefore counts as silent.</source>
        <translation>没有任何一行提到 %1，因此视其为未发言。</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>无法读取文件夹。</translation>
    </message>
    <message>
        <source>Check that it is there and that you may read it.</source>
        <translation>请检查它是否存在，以及您是否有读取权限。</translation>
    </message>
    <message>
        <source>This file and “%1” hold the same stream of %2 for the same time.</source>
        <translation>此文件与“%1”包含 %2 在同一时段的同一数据流。</translation>
    </message>
    <message>
        <source>If the clock restarted between them, add the time of the restart to the later file&apos;s times. Otherwise move one of them out of the session&apos;s folder.</source>
        <translation>如果时钟在两者之间重启过，请将重启时间加到后一个文件的时间上。否则请将其中一个移出场次文件夹。</translation>
    </message>
    <message>
        <source>For %1, “%2” was read in place of this file.</source>
        <translation>对于 %1，已读取“%2”而非此文件。</translation>
    </message>
    <message>
        <source>To use this one, move the other out of the session&apos;s folder.</source>
        <translation>要使用此文件，请将另一个移出场次文件夹。</translation>
    </message>
    <message>
        <source>It was passed over.</source>
        <translation>已跳过。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Stream “%1”: %2</source>
        <translation>数据流“%1”：%2</translation>
    </message>
    <message>
        <source>These streams hold no speech, gaze or pose, and were passed over: %1.</source>
        <translation>以下数据流不含语音、注视或位姿，已跳过：%1。</translation>
    </message>
    <message>
        <source>“%1” is mapped to “%2”, who is not in this session.</source>
        <translation>“%1”被映射到“%2”，但此人不在本场次中。</translation>
    </message>
    <message>
        <source>Under “speakers”, choose one of: %1.</source>
        <translation>请在“speakers”下选择以下之一：%1。</translation>
    </message>
    <message>
        <source>The session has %1 people, more than the limit of %2.</source>
        <translation>此场次有 %1 人，超过 %2 人的上限。</translation>
    </message>
    <message>
        <source>Split the group. If this is a study, give each session&apos;s people a folder each.</source>
        <translation>请拆分小组。如果这是一项研究，请在每个场次中为每位参与者各建一个文件夹。</translation>
    </message>
    <message>
        <source>Move what is no recording out of its folder.</source>
        <translation>请将不属于记录的内容移出其文件夹。</translation>
    </message>
    <message>
        <source>The spreadsheet was passed over.</source>
        <translation>已跳过此电子表格。</translation>
    </message>
    <message>
        <source>If it holds a stream, save it as CSV.</source>
        <translation>如果其中含有数据流，请另存为 CSV。</translation>
    </message>
    <message>
        <source>%1 files that are no part of a recording were passed over, such as “%2”.</source>
        <translation>已跳过 %1 个不属于记录的文件，如“%2”。</translation>
    </message>
    <message>
        <source>This is no part of a recording, and was passed over.</source>
        <translation>此文件不属于记录，已跳过。</translation>
    </message>
    <message>
        <source>It is not clear whose speech or gaze these tiers hold: %1.</source>
        <translation>无法确定以下各层包含的是谁的语音或注视：%1。</translation>
    </message>
    <message>
        <source>It is not clear which people these speakers are: %1.</source>
        <translation>无法确定以下说话人对应哪些参与者：%1。</translation>
    </message>
    <message>
        <source>Map each in session.json, as in {&quot;speakers&quot;: {&quot;%1&quot;: {&quot;person&quot;: &quot;%2&quot;, &quot;stream&quot;: &quot;gaze&quot;}}}; the stream is speech or gaze, and null leaves a tier out.</source>
        <translation>请在 session.json 中逐一映射，如 {&quot;speakers&quot;: {&quot;%1&quot;: {&quot;person&quot;: &quot;%2&quot;, &quot;stream&quot;: &quot;gaze&quot;}}}；stream 可为 speech 或 gaze，填 null 则排除该层。</translation>
    </message>
    <message>
        <source>Map each in session.json, as in {&quot;speakers&quot;: {&quot;%1&quot;: &quot;%2&quot;}}; null leaves a speaker out.</source>
        <translation>请在 session.json 中逐一映射，如 {&quot;speakers&quot;: {&quot;%1&quot;: &quot;%2&quot;}}；填 null 则排除该说话人。</translation>
    </message>
    <message>
        <source>The people are %1.</source>
        <translation>参与者为 %1。</translation>
    </message>
    <message>
        <source>The speaker “%1” has a value that cannot be used.</source>
        <translation>说话人“%1”的值无法使用。</translation>
    </message>
    <message>
        <source>Write a person&apos;s name, null, or {&quot;person&quot;: &quot;A&quot;, &quot;stream&quot;: &quot;gaze&quot;}.</source>
        <translation>请填写参与者名称、null 或 {&quot;person&quot;: &quot;A&quot;, &quot;stream&quot;: &quot;gaze&quot;}。</translation>
    </message>
    <message>
        <source>“speakers” does not map names to people.</source>
        <translation>“speakers”不是从名称到参与者的映射。</translation>
    </message>
    <message>
        <source>Write it as {&quot;SPEAKER_00&quot;: &quot;A&quot;}.</source>
        <translation>请写成 {&quot;SPEAKER_00&quot;: &quot;A&quot;}。</translation>
    </message>
    <message>
        <source>The file is empty, and was passed over.</source>
        <translation>文件为空，已跳过。</translation>
    </message>
    <message>
        <source>If it should hold a stream, copy or export it again.</source>
        <translation>如果它本应包含数据流，请重新复制或导出。</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 speakers or tiers.</source>
        <translation>文件中的说话人或层超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>Keep those of this session.</source>
        <translation>请只保留属于此场次的部分。</translation>
    </message>
    <message>
        <source>As seconds, a typical row would last %1 and the last would end at %2.</source>
        <translation>若以秒计，典型的一行将持续 %1，最后一行将结束于 %2。</translation>
    </message>
    <message>
        <source>Rows that do not end after they start were dropped: %1.</source>
        <translation>已丢弃结束时间不晚于开始时间的行：%1。</translation>
    </message>
    <message>
        <source>If they matter, correct their times.</source>
        <translation>如果这些行很重要，请更正其时间。</translation>
    </message>
    <message>
        <source>The file names more than the limit of %1 objects.</source>
        <translation>文件中的对象超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>Check that the column holds names, not places or serial numbers.</source>
        <translation>请检查该列是否为名称，而非位置或序号。</translation>
    </message>
    <message>
        <source>Every row has the same time.</source>
        <translation>所有行的时间都相同。</translation>
    </message>
    <message>
        <source>A spreadsheet rounds long time stamps when it saves them; use the file as the headset wrote it.</source>
        <translation>电子表格软件保存时会对较长的时间戳进行舍入；请使用头显写出的原始文件。</translation>
    </message>
    <message>
        <source>As seconds, the samples would be %1 s apart and span %2 hours.</source>
        <translation>若以秒计，采样点将间隔 %1 秒，共跨越 %2 小时。</translation>
    </message>
    <message>
        <source>As read, the samples would be only %1 s apart.</source>
        <translation>按当前读法，采样点的间隔将只有 %1 秒。</translation>
    </message>
    <message>
        <source>The times are whole seconds, so the samples of each second were spread over it.</source>
        <translation>时间均为整秒，因此已将每秒的采样点均匀分布到该秒内。</translation>
    </message>
    <message>
        <source>Log fractions of a second if you can.</source>
        <translation>如有可能，请记录秒的小数部分。</translation>
    </message>
    <message>
        <source>The unit of the positions is unclear. As metres, they would lie at a height of %1 m and spread over %2 m.</source>
        <translation>位置的单位不明确。若以米计，其高度将为 %1 米，分布范围达 %2 米。</translation>
    </message>
    <message>
        <source>End the columns&apos; names in their unit, as in x_mm (m, cm or mm), or give a profile with a “length_unit”.</source>
        <translation>请在列名末尾加上单位，如 x_mm（m、cm 或 mm），或提供含有“length_unit”的配置文件。</translation>
    </message>
    <message>
        <source>The table has no valid sample, so its stream is missing.</source>
        <translation>表格中没有有效的采样点，因此该数据流缺失。</translation>
    </message>
    <message>
        <source>Check that tracking was on, and that the file was copied whole.</source>
        <translation>请检查追踪是否已开启，以及文件是否复制完整。</translation>
    </message>
    <message>
        <source>Samples without tracking count as gaps: %1.</source>
        <translation>未追踪到的采样点按缺口处理：%1。</translation>
    </message>
    <message>
        <source>Jumps in time of over a minute are gaps: %1. The longest is %2 s, after %3 s.</source>
        <translation>超过一分钟的时间跳变按缺口处理：%1。最长的为 %2 秒，出现在 %3 秒之后。</translation>
    </message>
    <message>
        <source>Rows that repeat a time stamp were averaged: %1.</source>
        <translation>已对时间戳重复的行取平均：%1。</translation>
    </message>
    <message>
        <source>Rows stamped before the row above them were sorted in: %1.</source>
        <translation>已将时间戳早于上一行的行重新排序：%1。</translation>
    </message>
    <message>
        <source>The clock restarts here: the time falls from %1 s to %2 s.</source>
        <translation>时钟在此处重启：时间从 %1 秒回落到 %2 秒。</translation>
    </message>
    <message>
        <source>Align the rows from here on by adding the time of the restart to them, or move them to a session of their own.</source>
        <translation>请给此后各行加上重启时间以对齐，或将它们移到单独的场次。</translation>
    </message>
    <message>
        <source>The unit of the times is unclear.</source>
        <translation>时间的单位不明确。</translation>
    </message>
    <message>
        <source>End the columns&apos; names in their unit, as in time_ms (s, ms, us, ns or ticks), or give a profile with a “time_unit”.</source>
        <translation>请在列名末尾加上单位，如 time_ms（s、ms、us、ns 或 ticks），或提供含有“time_unit”的配置文件。</translation>
    </message>
    <message>
        <source>Labels of pauses or noises, such as (.) or [laughs], are no speech: %1.</source>
        <translation>表示停顿或噪声的标签（如 (.) 或 [laughs]）不算语音：%1。</translation>
    </message>
    <message>
        <source>%1: %2 entries over %3, from %4 s</source>
        <translation>%1：%2 条，跨度 %3，从 %4 秒开始</translation>
    </message>
    <message>
        <source>Objects: %1</source>
        <translation>对象：%1</translation>
    </message>
    <message>
        <source>Two of the profile&apos;s axes lie along one line.</source>
        <translation>配置文件中有两个坐标轴共线。</translation>
    </message>
    <message>
        <source>Choose one of right and left, one of up and down, and one of forward and back.</source>
        <translation>请在左右、上下、前后中各选一个。</translation>
    </message>
    <message>
        <source>The head&apos;s rotation was left out: its angles are so small that they may be radians, or a quaternion without its w.</source>
        <translation>已排除头部旋转：其角度很小，可能是弧度，也可能是缺少 w 的四元数。</translation>
    </message>
    <message>
        <source>End the columns&apos; names in their unit, as in yaw_deg or yaw_rad.</source>
        <translation>请在列名末尾加上单位，如 yaw_deg 或 yaw_rad。</translation>
    </message>
    <message>
        <source>The head&apos;s rotation was left out: its quaternion has no w.</source>
        <translation>已排除头部旋转：其四元数缺少 w。</translation>
    </message>
    <message>
        <source>Log all four of its parts.</source>
        <translation>请记录全部四个分量。</translation>
    </message>
    <message>
        <source>The head&apos;s rotation was left out: by the profile the head would mostly lie on its side.</source>
        <translation>已排除头部旋转：按此配置文件，头部大部分时间都处于侧倒状态。</translation>
    </message>
    <message>
        <source>For this model of headset, give a profile with its “face_forward” and “face_up”.</source>
        <translation>请为此型号的头显提供含有“face_forward”和“face_up”的配置文件。</translation>
    </message>
    <message>
        <source>Several columns are called “%1”.</source>
        <translation>有多个列都名为“%1”。</translation>
    </message>
    <message>
        <source>Rename those that should not be read.</source>
        <translation>请重命名不应读取的列。</translation>
    </message>
    <message>
        <source>The times are dates only as %1, and were read so.</source>
        <translation>这些时间只有按“%1”解释才是日期，已按此读取。</translation>
    </message>
    <message>
        <source>“%1” in the column “%2” cannot be read as a number.</source>
        <translation>“%2”列中的“%1”无法读作数字。</translation>
    </message>
    <message>
        <source>Write it as in 1234.5, without thousands separators, or leave the cell empty.</source>
        <translation>请写成 1234.5 的形式，不带千位分隔符，或将单元格留空。</translation>
    </message>
    <message>
        <source>“%1” is too large to be a time.</source>
        <translation>“%1”太大，不可能是时间。</translation>
    </message>
    <message>
        <source>The date “%1” may have its day or its month first.</source>
        <translation>日期“%1”可能是日在前，也可能是月在前。</translation>
    </message>
    <message>
        <source>Give a profile with a “day_order”, or write dates as in 2021-06-03.</source>
        <translation>请提供含有“day_order”的配置文件，或将日期写成 2021-06-03 的形式。</translation>
    </message>
    <message>
        <source>“%1” in the column “%2” cannot be read as a time.</source>
        <translation>“%2”列中的“%1”无法读作时间。</translation>
    </message>
    <message>
        <source>Write it as in 1234.5 without thousands separators, 20:34.5 or 2021-06-03 20:10:02.5.</source>
        <translation>请写成 1234.5（不带千位分隔符）、20:34.5 或 2021-06-03 20:10:02.5 的形式。</translation>
    </message>
    <message>
        <source>It is unclear whether “%1” in the column “%2” means valid.</source>
        <translation>无法确定“%2”列中的“%1”是否表示有效。</translation>
    </message>
    <message>
        <source>Write 1 or 0, or give a profile with “valid_values”.</source>
        <translation>请填写 1 或 0，或提供含有“valid_values”的配置文件。</translation>
    </message>
    <message>
        <source>The shape “%1” is unknown.</source>
        <translation>未知的形状“%1”。</translation>
    </message>
    <message>
        <source>Write box or sphere.</source>
        <translation>请填写 box 或 sphere。</translation>
    </message>
    <message>
        <source>Rows without an object&apos;s name were dropped: %1.</source>
        <translation>已丢弃没有对象名称的行：%1。</translation>
    </message>
    <message>
        <source>Rows without a place or a size hide their object until its next row: %1.</source>
        <translation>缺少位置或大小的行会隐藏其对象，直到该对象的下一行：%1。</translation>
    </message>
    <message>
        <source>Keep those that people may look at together.</source>
        <translation>请只保留参与者可能共同注视的对象。</translation>
    </message>
    <message>
        <source>As seconds, an object would still move at %1.</source>
        <translation>若以秒计，到 %1 时仍会有对象在移动。</translation>
    </message>
    <message>
        <source>This %1 table places gaze in the wearer&apos;s camera image, with neither objects nor a head pose, so it cannot be compared between people.</source>
        <translation>此 %1 表格记录的是佩戴者相机画面中的注视位置，既无对象也无头部位姿，因此无法在参与者之间比较。</translation>
    </message>
    <message>
        <source>Export the gaze on named areas as time,object.</source>
        <translation>请将对已命名区域的注视导出为 time,object 格式。</translation>
    </message>
    <message>
        <source>This %1 table does not name its surface, and can hold several recordings at once.</source>
        <translation>此 %1 表格未注明其表面的名称，且可能同时包含多份记录。</translation>
    </message>
    <message>
        <source>Save each recording&apos;s rows as time,object, with the surface&apos;s name where gaze is on it.</source>
        <translation>请将每份记录的行保存为 time,object 格式，并在注视落于表面时填写表面名称。</translation>
    </message>
    <message>
        <source>This %1 table has starts and stops in rows of their own.</source>
        <translation>此 %1 表格将开始和结束分别记在不同的行中。</translation>
    </message>
    <message>
        <source>Export the aggregated events instead.</source>
        <translation>请改为导出汇总后的事件。</translation>
    </message>
    <message>
        <source>This %1 table has an origin of its own, which drifts.</source>
        <translation>此 %1 表格使用自己的原点，且该原点会漂移。</translation>
    </message>
    <message>
        <source>Use the closed-loop trajectory instead.</source>
        <translation>请改用闭环轨迹。</translation>
    </message>
    <message>
        <source>The table looks like a stream (%1), but its layout is unknown.</source>
        <translation>此表格看起来是数据流（%1），但其布局未知。</translation>
    </message>
    <message>
        <source>Map its columns in the app, give a profile with --profile, or move it out of the session&apos;s folder.</source>
        <translation>请在应用中映射其各列，用 --profile 提供配置文件，或将其移出场次文件夹。</translation>
    </message>
    <message>
        <source>The file holds no speech, gaze or pose, and was passed over.</source>
        <translation>此文件不含语音、注视或位姿，已跳过。</translation>
    </message>
    <message>
        <source>Rows without a time were dropped: %1.</source>
        <translation>已丢弃没有时间的行：%1。</translation>
    </message>
    <message>
        <source>If they matter, fill it in.</source>
        <translation>如果这些行很重要，请补上时间。</translation>
    </message>
    <message>
        <source>No row has all of its times.</source>
        <translation>没有任何一行的时间是完整的。</translation>
    </message>
    <message>
        <source>Fill them in, or export the table again.</source>
        <translation>请补全时间，或重新导出表格。</translation>
    </message>
    <message>
        <source>The table has no rows.</source>
        <translation>表格中没有数据行。</translation>
    </message>
    <message>
        <source>If that is a failed export, remove the file, so that the stream counts as missing rather than as nothing happening.</source>
        <translation>如果是导出失败所致，请移除此文件，使该数据流被视为缺失，而不是什么都没发生。</translation>
    </message>
    <message>
        <source>By its name the table tracks something else, and was passed over.</source>
        <translation>从名称看，此表格追踪的是其他物体，已跳过。</translation>
    </message>
    <message>
        <source>If it is the head&apos;s track, call it pose.csv.</source>
        <translation>如果它是头部轨迹，请将其命名为 pose.csv。</translation>
    </message>
    <message>
        <source>The table lacks the columns: %1.</source>
        <translation>表格缺少以下列：%1。</translation>
    </message>
    <message>
        <source>The table has no header.</source>
        <translation>表格没有表头。</translation>
    </message>
    <message>
        <source>The columns are not enough for the stream, or are not the stream that the file is named for.</source>
        <translation>这些列不足以构成数据流，或与文件名所指的数据流不符。</translation>
    </message>
    <message>
        <source>Name the columns in the first row, map them in the app, or give a profile with --profile.</source>
        <translation>请在第一行写出列名，在应用中映射各列，或用 --profile 提供配置文件。</translation>
    </message>
    <message>
        <source>A quotation mark is opened here and never closed.</source>
        <translation>此处的引号没有闭合。</translation>
    </message>
    <message>
        <source>Close it, or remove it.</source>
        <translation>请补上或删除引号。</translation>
    </message>
    <message>
        <source>The row has %1 fields, but the header names %2 columns.</source>
        <translation>此行有 %1 个字段，但表头有 %2 列。</translation>
    </message>
    <message>
        <source>If numbers have decimal commas, as Unity writes them on a German or French system, they cannot be told from separators: log with CultureInfo.InvariantCulture, or separate fields with semicolons. Names with commas need quotation marks.</source>
        <translation>如果数字以逗号作小数点（Unity 在德语或法语系统上会这样写），就无法与分隔符区分：请使用 CultureInfo.InvariantCulture 记录，或用分号分隔字段。含逗号的名称需加引号。</translation>
    </message>
    <message>
        <source>Name every column, and put quotation marks around names that hold the separator.</source>
        <translation>请为每一列命名，并给含有分隔符的名称加上引号。</translation>
    </message>
    <message>
        <source>Split the session, or keep fewer samples a second.</source>
        <translation>请拆分场次，或减少每秒的采样点。</translation>
    </message>
    <message>
        <source>Rows of totals were left out: %1.</source>
        <translation>已排除合计行：%1。</translation>
    </message>
    <message>
        <source>The row has more than the limit of %1 columns.</source>
        <translation>此行超过 %1 列的上限。</translation>
    </message>
    <message>
        <source>Leave out the columns that are not needed.</source>
        <translation>请去掉不需要的列。</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>这不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>JSON has straight double quotes, decimal points, no comments, and no comma after a last item.</source>
        <translation>JSON 须使用英文直双引号和小数点，不能有注释，最后一项之后不能有逗号。</translation>
    </message>
    <message>
        <source>The file holds a list, not keys with values.</source>
        <translation>文件内容是列表，而不是键值对。</translation>
    </message>
    <message>
        <source>Put its content between { and }.</source>
        <translation>请将其内容放在 { 和 } 之间。</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>无法打开文件：%1。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>文件大小超过 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>Split it, or leave out what is not needed.</source>
        <translation>请拆分文件，或去掉不需要的内容。</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 MB.</source>
        <translation>此行长度超过 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>Check that the file is text, with one row on each line.</source>
        <translation>请检查文件是否为文本，且每行一条数据。</translation>
    </message>
    <message>
        <source>The file cannot be read to its end: %1.</source>
        <translation>无法完整读取文件：%1。</translation>
    </message>
    <message>
        <source>Copy it again from where it came.</source>
        <translation>请从来源处重新复制。</translation>
    </message>
    <message>
        <source>The name “%1” is not in UTF-8.</source>
        <translation>名称“%1”不是 UTF-8 编码。</translation>
    </message>
    <message>
        <source>Save the file again as UTF-8; a spreadsheet calls that “CSV UTF-8”.</source>
        <translation>请将文件重新保存为 UTF-8；在电子表格软件中该格式称为“CSV UTF-8”。</translation>
    </message>
    <message>
        <source>The last line is cut off, and was left out.</source>
        <translation>最后一行被截断，已排除。</translation>
    </message>
    <message>
        <source>Everything before it was kept; check that the file was copied whole.</source>
        <translation>此前的内容均已保留；请检查文件是否复制完整。</translation>
    </message>
    <message>
        <source>The video has no frame with a time stamp.</source>
        <translation>视频中没有带时间戳的帧。</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>无法打开文件。</translation>
    </message>
    <message>
        <source>Check that it is still there, and that you may read it.</source>
        <translation>请检查它是否仍然存在，以及您是否有读取权限。</translation>
    </message>
    <message>
        <source>The file cannot be read as sound or video (%1).</source>
        <translation>无法将文件作为声音或视频读取（%1）。</translation>
    </message>
    <message>
        <source>Copy it from the device again, or convert it to MP4 or WAV.</source>
        <translation>请从设备重新复制，或转换为 MP4 或 WAV。</translation>
    </message>
    <message>
        <source>The file has neither sound nor video.</source>
        <translation>文件中既没有声音也没有视频。</translation>
    </message>
    <message>
        <source>Check that the end of the session is not missing.</source>
        <translation>请检查场次的结尾是否缺失。</translation>
    </message>
    <message>
        <source>The file breaks off at %1 of %2. Everything before that is kept.</source>
        <translation>文件在 %1 处中断（总长 %2）。此前的内容均已保留。</translation>
    </message>
    <message>
        <source>The WAV header was never finished. All %1 of sound in the file is kept.</source>
        <translation>WAV 文件头未写完。文件中共 %1 的声音已全部保留。</translation>
    </message>
    <message>
        <source>The file has no picture.</source>
        <translation>文件没有画面。</translation>
    </message>
    <message>
        <source>The file has no sound.</source>
        <translation>文件没有声音。</translation>
    </message>
    <message>
        <source>The file cannot be decoded (%1).</source>
        <translation>无法解码文件（%1）。</translation>
    </message>
    <message>
        <source>This is not a MURMR project.</source>
        <translation>这不是 MURMR 项目。</translation>
    </message>
    <message>
        <source>Name a project file, which comes before the recordings on the command line.</source>
        <translation>请指定项目文件；在命令行中，它应位于记录之前。</translation>
    </message>
    <message>
        <source>The project is damaged.</source>
        <translation>项目已损坏。</translation>
    </message>
    <message>
        <source>Restore it from a backup, or import the recordings into a new one.</source>
        <translation>请从备份恢复，或将记录导入新项目。</translation>
    </message>
    <message>
        <source>Try again once it has finished.</source>
        <translation>请等它结束后重试。</translation>
    </message>
    <message>
        <source>Copy it to a place where you may write.</source>
        <translation>请将其复制到有写入权限的位置。</translation>
    </message>
    <message>
        <source>Check that it is a file in an existing folder, and that you may write there.</source>
        <translation>请检查它是否为现有文件夹中的文件，以及您是否有写入权限。</translation>
    </message>
    <message>
        <source>A stream or a result is larger than the 1 GB that a project takes in one piece.</source>
        <translation>某个数据流或结果超过了项目单项 1 GB 的上限。</translation>
    </message>
    <message>
        <source>Split the session, log at a lower rate, or use a longer stride.</source>
        <translation>请拆分场次、降低记录频率，或使用更长的步长。</translation>
    </message>
    <message>
        <source>There is no such project.</source>
        <translation>此项目不存在。</translation>
    </message>
    <message>
        <source>Check the name, or make it with “murmr-cli import”.</source>
        <translation>请检查名称，或用“murmr-cli import”创建。</translation>
    </message>
    <message>
        <source>A newer MURMR saved this project.</source>
        <translation>此项目由较新版本的 MURMR 保存。</translation>
    </message>
    <message>
        <source>Update MURMR to open it.</source>
        <translation>请更新 MURMR 后再打开。</translation>
    </message>
    <message>
        <source>The coder pack is damaged.</source>
        <translation>编码包已损坏。</translation>
    </message>
    <message>
        <source>Ask for it to be sent again.</source>
        <translation>请让对方重新发送。</translation>
    </message>
    <message>
        <source>This is not a coder pack.</source>
        <translation>这不是编码包。</translation>
    </message>
    <message>
        <source>Choose a file that ends in .murmr-pack.</source>
        <translation>请选择以 .murmr-pack 结尾的文件。</translation>
    </message>
    <message>
        <source>A newer MURMR wrote this pack.</source>
        <translation>此编码包由较新版本的 MURMR 生成。</translation>
    </message>
    <message>
        <source>This file is a project or another database, and would be lost.</source>
        <translation>此文件是项目或其他数据库，覆盖后将会丢失。</translation>
    </message>
    <message>
        <source>Choose another name for the output.</source>
        <translation>请为输出文件换一个名称。</translation>
    </message>
    <message>
        <source>Look in the folder of this session and person.</source>
        <translation>请在此场次中该参与者的文件夹里查找。</translation>
    </message>
    <message>
        <source>This file belongs to another person or session.</source>
        <translation>此文件属于其他参与者或场次。</translation>
    </message>
    <message>
        <source>This file lasts %1 s, and the missing one %2 s.</source>
        <translation>此文件时长 %1 秒，而缺失的文件时长 %2 秒。</translation>
    </message>
    <message>
        <source>There is no run %1.</source>
        <translation>运行 %1 不存在。</translation>
    </message>
    <message>
        <source>“murmr-cli runs” lists them.</source>
        <translation>“murmr-cli runs”可列出所有运行。</translation>
    </message>
    <message>
        <source>Head direction stands in for gaze.</source>
        <translation>以头部朝向代替注视。</translation>
    </message>
    <message>
        <source>The headsets may not share an origin.</source>
        <translation>各头显的原点可能不一致。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln session(s) analysed.</source>
        <translation>
            <numerusform>已分析 %Ln 个场次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pattern(s) in %L1 windows.</source>
        <translation>
            <numerusform>%L1 个时间窗中有 %Ln 种模式。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not an object.</source>
        <translation>“%1”不是对象。</translation>
    </message>
    <message>
        <source>Write it as {&quot;key&quot;: value}.</source>
        <translation>请写成 {&quot;key&quot;: value}。</translation>
    </message>
    <message>
        <source>Write text in double quotes.</source>
        <translation>请将文本放在英文双引号中。</translation>
    </message>
    <message>
        <source>Write true or false, without quotes.</source>
        <translation>请填写 true 或 false，不加引号。</translation>
    </message>
    <message>
        <source>Write a number within ±%1, without quotes.</source>
        <translation>请填写 ±%1 以内的数字，不加引号。</translation>
    </message>
    <message>
        <source>The key “%1” is unknown, and was passed over.</source>
        <translation>未知的键“%1”，已跳过。</translation>
    </message>
    <message>
        <source>If it should have an effect, check its spelling in the manual.</source>
        <translation>如果希望它生效，请对照手册检查拼写。</translation>
    </message>
    <message>
        <source>“%1” has a value that cannot be used.</source>
        <translation>“%1”的值无法使用。</translation>
    </message>
    <message>
        <source>The tables do not count from 0, so sound and video are taken to start with them.</source>
        <translation>表格的时间不是从 0 开始，因此假定声音和视频与表格同时开始。</translation>
    </message>
    <message>
        <source>If they are out of step, set the files&apos; offsets in the Study workspace.</source>
        <translation>如果不同步，请在“研究”工作区中设置各文件的偏移。</translation>
    </message>
    <message>
        <source>Several tracks start at (0, 0, 0), so the headsets may not share an origin, and proximity may be wrong.</source>
        <translation>多条轨迹都从 (0, 0, 0) 开始，因此各头显的原点可能不一致，邻近结果可能有误。</translation>
    </message>
    <message>
        <source>Give each person a spatial transform, in the Study workspace or in session.json.</source>
        <translation>请在“研究”工作区或 session.json 中为每位参与者设置空间变换。</translation>
    </message>
    <message>
        <source>Two people are named “%1”.</source>
        <translation>有两位参与者都名为“%1”。</translation>
    </message>
    <message>
        <source>%1&apos;s sound</source>
        <translation>%1 的声音</translation>
    </message>
    <message>
        <source>%1&apos;s speech</source>
        <translation>%1 的语音</translation>
    </message>
    <message>
        <source>%1&apos;s gaze</source>
        <translation>%1 的注视</translation>
    </message>
    <message>
        <source>%1&apos;s pose</source>
        <translation>%1 的位姿</translation>
    </message>
    <message>
        <source>Stray samples, first at %1 s, lie over ten minutes from all other data and were left out: %2.</source>
        <translation>有些孤立的采样点（最早在 %1 秒）与其他所有数据相隔十分钟以上，已排除：%2。</translation>
    </message>
    <message>
        <source>If they belong to the session, set its start and end by hand.</source>
        <translation>如果它们属于此场次，请手动设置场次的开始和结束时间。</translation>
    </message>
    <message>
        <source>The streams are on different clocks. From %1 s: %2. From %3 s: %4.</source>
        <translation>各数据流使用的时钟不同。从 %1 秒开始：%2。从 %3 秒开始：%4。</translation>
    </message>
    <message>
        <source>Align them with an offset per person, in the Study workspace or in session.json: {&quot;people&quot;: {&quot;NAME&quot;: {&quot;offset&quot;: SECONDS}}}.</source>
        <translation>请在“研究”工作区或 session.json 中为每位参与者设置偏移以对齐：{&quot;people&quot;: {&quot;NAME&quot;: {&quot;offset&quot;: SECONDS}}}。</translation>
    </message>
    <message>
        <source>The session has no speech, gaze or pose between its start and its end.</source>
        <translation>此场次在开始和结束之间没有语音、注视或位姿数据。</translation>
    </message>
    <message>
        <source>Add the recordings, or clear a start or an end that was set by hand.</source>
        <translation>请添加记录，或清除手动设置的开始或结束时间。</translation>
    </message>
    <message>
        <source>The session runs from %1 s to %2 s, and the limit is 24 hours.</source>
        <translation>此场次从 %1 秒持续到 %2 秒，而上限为 24 小时。</translation>
    </message>
    <message>
        <source>Check the unit of its times, or set its start and end by hand.</source>
        <translation>请检查时间单位，或手动设置开始和结束时间。</translation>
    </message>
    <message>
        <source>Give a whole number of seconds from %1 to %2.</source>
        <translation>请输入 %1 到 %2 之间的整数秒数。</translation>
    </message>
    <message>
        <source>Give seconds from 0 to 600, with a decimal point.</source>
        <translation>请输入 0 到 600 之间的秒数，小数点用“.”。</translation>
    </message>
    <message>
        <source>Give a list with commas between its items.</source>
        <translation>请输入列表，各项以英文逗号分隔。</translation>
    </message>
    <message>
        <source>Give metres from 0 to 100, with a decimal point.</source>
        <translation>请输入 0 到 100 之间的米数，小数点用“.”。</translation>
    </message>
    <message>
        <source>Give auto, or a whole number from %1 to %2.</source>
        <translation>请输入 auto，或 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>Give a whole number from 0.</source>
        <translation>请输入不小于 0 的整数。</translation>
    </message>
    <message>
        <source>There is no setting “%1”.</source>
        <translation>没有名为“%1”的设置。</translation>
    </message>
    <message>
        <source>Use one of %1.</source>
        <translation>请使用以下之一：%1。</translation>
    </message>
    <message>
        <source>“%1” is not a value for %2.</source>
        <translation>“%1”不是 %2 的有效值。</translation>
    </message>
    <message>
        <source>ELAN cannot link a file that starts after the session does.</source>
        <translation>ELAN 无法链接晚于场次开始的文件。</translation>
    </message>
    <message>
        <source>The table “%1” takes long, and was left out.</source>
        <translation>表“%1”耗时较长，已省略。</translation>
    </message>
    <message>
        <source>Export it on its own.</source>
        <translation>请单独导出。</translation>
    </message>
    <message>
        <source>The table “%1” was left out. %2</source>
        <translation>已省略表“%1”。%2</translation>
    </message>
    <message>
        <source>This exists, and may hold someone&apos;s work.</source>
        <translation>目标已存在，可能含有他人的工作成果。</translation>
    </message>
    <message>
        <source>Choose a new or empty folder.</source>
        <translation>请选择新文件夹或空文件夹。</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>无法创建文件夹。</translation>
    </message>
    <message>
        <source>Check that the folder above it exists, and that you may write there.</source>
        <translation>请检查上级文件夹是否存在，以及您是否有写入权限。</translation>
    </message>
    <message>
        <source>No sample has been drawn.</source>
        <translation>尚未抽取样本。</translation>
    </message>
    <message>
        <source>Run “murmr-cli sample” first.</source>
        <translation>请先运行“murmr-cli sample”。</translation>
    </message>
    <message>
        <source>%1 is undefined. %2</source>
        <translation>%1 无定义。%2</translation>
    </message>
    <message>
        <source>This folder holds %1 sessions, and a debrief is about one.</source>
        <translation>此文件夹包含 %1 个场次，而复盘只针对一个场次。</translation>
    </message>
    <message>
        <source>Choose one of the folders in it.</source>
        <translation>请选择其中的一个文件夹。</translation>
    </message>
    <message>
        <source>The patterns are those of the model “%1”.</source>
        <translation>模式来自模型“%1”。</translation>
    </message>
    <message>
        <source>The patterns are those of the open project.</source>
        <translation>模式来自当前打开的项目。</translation>
    </message>
    <message>
        <source>There is no saved model, so the patterns were found in this session alone.</source>
        <translation>没有已保存的模型，因此模式仅根据此场次得出。</translation>
    </message>
    <message>
        <source>Shared attention went to %1 most often (%2 over the session), and above all here.</source>
        <translation>共同注意最常落在 %1 上（整个场次共 %2），此处尤为集中。</translation>
    </message>
    <message>
        <source>%1 and %2 shared their attention most here. Over the session it came to %3, more than for any other pair.</source>
        <translation>%1 和 %2 的共同注意在此处最多。整个场次共 %3，多于其他任何二人组。</translation>
    </message>
    <message>
        <source>%1 and %2 shared their attention most here. Over the session it came to %3.</source>
        <translation>%1 和 %2 的共同注意在此处最多。整个场次共 %3。</translation>
    </message>
    <message>
        <source>Around %1, two of you were attending to the same things. How did you agree on where to look?</source>
        <translation>在 %1 前后，你们中有两人在关注相同的事物。你们是怎样商定看哪里的？</translation>
    </message>
    <message>
        <source>The recording shows next to no time in which two people attended to the same thing.</source>
        <translation>记录中几乎没有两人同时注意同一事物的时间。</translation>
    </message>
    <message>
        <source>The group as a whole shared its attention most.</source>
        <translation>整个小组的共同注意此时最多。</translation>
    </message>
    <message>
        <source>%1 and %2 were close together most here. Over the session it came to %3, more than for any other pair.</source>
        <translation>%1 和 %2 在此处靠近的时间最多。整个场次共 %3，多于其他任何二人组。</translation>
    </message>
    <message>
        <source>%1 and %2 were close together most here. Over the session it came to %3.</source>
        <translation>%1 和 %2 在此处靠近的时间最多。整个场次共 %3。</translation>
    </message>
    <message>
        <source>Around %1, two of you were side by side. What brought you together?</source>
        <translation>在 %1 前后，你们中有两人靠在一起。是什么让你们聚到一起的？</translation>
    </message>
    <message>
        <source>In the recorded positions, no two people came within %1 m of each other.</source>
        <translation>在记录的位置中，没有任何两人的距离在 %1 米以内。</translation>
    </message>
    <message>
        <source>The group was most spread out, %1 m apart on average.</source>
        <translation>小组此时最分散，平均相距 %1 米。</translation>
    </message>
    <message>
        <source>Around %1 you were farthest apart. How did you keep track of each other&apos;s work?</source>
        <translation>在 %1 前后，你们彼此相距最远。你们是怎样了解彼此进展的？</translation>
    </message>
    <message>
        <source>The group was closest together, %1 m apart on average.</source>
        <translation>小组此时最集中，平均相距 %1 米。</translation>
    </message>
    <message>
        <source>The group worked in parts: %1.</source>
        <translation>小组分头工作：%1。</translation>
    </message>
    <message>
        <source>From %1 you worked in smaller groups. Was that planned, and how did you bring the results together?</source>
        <translation>从 %1 起，你们分成更小的组工作。这是事先计划的吗？你们是怎样汇总结果的？</translation>
    </message>
    <message>
        <source>Speech was not recorded, so nothing here says who spoke.</source>
        <translation>未记录语音，因此这里无法说明谁发了言。</translation>
    </message>
    <message>
        <source>Speech is partly or wholly missing for %1.</source>
        <translation>%1 的语音部分或全部缺失。</translation>
    </message>
    <message>
        <source>Gaze was not recorded, so nothing here says what people attended to.</source>
        <translation>未记录注视，因此这里无法说明大家注意了什么。</translation>
    </message>
    <message>
        <source>Gaze is partly or wholly missing for %1.</source>
        <translation>%1 的注视数据部分或全部缺失。</translation>
    </message>
    <message>
        <source>Positions were not recorded, so nothing here says who was near whom.</source>
        <translation>未记录位置，因此这里无法说明谁靠近了谁。</translation>
    </message>
    <message>
        <source>Positions are partly or wholly missing for %1.</source>
        <translation>%1 的位置数据部分或全部缺失。</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>This session is simulated: these are not real people.</source>
        <translation>此场次为模拟数据，并非真人。</translation>
    </message>
    <message>
        <source>Attention was estimated from where heads pointed, not from the eyes.</source>
        <translation>注意是根据头部朝向估计的，而非根据眼动。</translation>
    </message>
    <message>
        <source>The headsets may not share an origin, so distances between people may mean nothing, and no finding rests on them.</source>
        <translation>各头显的原点可能不一致，因此人与人之间的距离可能没有意义，所有发现均不以此为依据。</translation>
    </message>
    <message>
        <source>Who took part how much</source>
        <translation>各人的参与程度</translation>
    </message>
    <message>
        <source>Each person&apos;s part of the recorded speaking time. Speaking is only one way to take part.</source>
        <translation>每个人在所记录发言时间中的占比。发言只是参与的方式之一。</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>How much of the time each person attended to the same thing as another, on average over the others.</source>
        <translation>每个人与另一人注意同一事物的时间占比，对其他各人取平均。</translation>
    </message>
    <message>
        <source>How much of the time each person was close to another, on average over the others.</source>
        <translation>每个人与另一人靠近的时间占比，对其他各人取平均。</translation>
    </message>
    <message>
        <source>Who worked with whom</source>
        <translation>谁与谁协作</translation>
    </message>
    <message>
        <source>speech</source>
        <translation>语音</translation>
    </message>
    <message>
        <source>shared attention</source>
        <translation>共同注意</translation>
    </message>
    <message>
        <source>time close together</source>
        <translation>彼此靠近的时间</translation>
    </message>
    <message>
        <source>The stronger the link, the more %1, taken together.</source>
        <translation>联系越强，表示%1综合起来越多。</translation>
    </message>
    <message>
        <source>The stronger the link, the longer the two attended to the same things.</source>
        <translation>联系越强，表示两人注意相同事物的时间越长。</translation>
    </message>
    <message>
        <source>The stronger the link, the longer the two were close together.</source>
        <translation>联系越强，表示两人彼此靠近的时间越长。</translation>
    </message>
    <message>
        <source>The stronger the link, the longer the person spoke. Speech alone does not show to whom.</source>
        <translation>联系越强，表示此人发言越久。仅凭语音无法看出是对谁说的。</translation>
    </message>
    <message>
        <source>Shading or numbers mark subgroups.</source>
        <translation>阴影或数字表示子群。</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>The data shows no clear change over the session.</source>
        <translation>数据未显示场次过程中有明显变化。</translation>
    </message>
    <message>
        <source>This report describes what the headsets measured. It does not rate anyone, or the quality of the work.</source>
        <translation>本报告描述头显测得的数据，不评价任何人，也不评价工作质量。</translation>
    </message>
    <message>
        <source>What stood out</source>
        <translation>值得注意之处</translation>
    </message>
    <message>
        <source>Notes on the timeline</source>
        <translation>时间轴上的备注</translation>
    </message>
    <message>
        <source>Some stills are missing, since a video has moved or is damaged.</source>
        <translation>部分视频截图缺失，因为视频已被移动或损坏。</translation>
    </message>
    <message>
        <source>%1&apos;s view at %2</source>
        <translation>%1 在 %2 的视角</translation>
    </message>
    <message>
        <source>Who with whom</source>
        <translation>谁与谁互动</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Each pair</source>
        <translation>各二人组</translation>
    </message>
    <message>
        <source>Key moments</source>
        <translation>关键时刻</translation>
    </message>
    <message>
        <source>Questions for the debrief</source>
        <translation>复盘问题</translation>
    </message>
    <message>
        <source>How complete the data was</source>
        <translation>数据完整程度</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>Structure against patterns</source>
        <translation>结构与模式的关系</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>The name does not say which format to save.</source>
        <translation>无法从文件名判断要保存的格式。</translation>
    </message>
    <message>
        <source>End it in .pdf or .html.</source>
        <translation>请以 .pdf 或 .html 结尾。</translation>
    </message>
    <message>
        <source>The part of MURMR that draws reports failed: %1</source>
        <translation>MURMR 的报告绘制组件出错：%1</translation>
    </message>
    <message>
        <source>Build or install MURMR again.</source>
        <translation>请重新构建或安装 MURMR。</translation>
    </message>
    <message>
        <source>What mattered in this session that the headsets could not have measured?</source>
        <translation>本场次中有哪些重要的事情是头显测不到的？</translation>
    </message>
    <message>
        <source>What would you keep next time, and what would you try differently?</source>
        <translation>下次你们会保留哪些做法，又会尝试哪些改变？</translation>
    </message>
    <message>
        <source>There was too little data to find patterns of working together.</source>
        <translation>数据太少，无法找出协作模式。</translation>
    </message>
    <message>
        <source>For %1 of the time, the pairs were unlike anything that the saved model knows, so its patterns may not fit.</source>
        <translation>在 %1 的时间里，各二人组的表现与已保存模型所知的都不相似，因此其模式可能不适用。</translation>
    </message>
    <message>
        <source>The project has changed since this analysis.</source>
        <translation>项目在此次分析后已有更改。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>%1 people</source>
        <translation>%1 人</translation>
    </message>
    <message>
        <source>Session report: %1</source>
        <translation>场次报告：%1</translation>
    </message>
    <message>
        <source>Each picture shows one kind of contact over the whole session, on a scale of its own. A wider line or a darker cell means more of it. Dashes or hatching mean no data. Shading, or a number on the diagonal, marks people who formed a subgroup.</source>
        <translation>每幅图显示整个场次中的一种接触，各图尺度独立。线越粗或单元格越深，表示该接触越多。虚线或斜线表示无数据。阴影或对角线上的数字标出组成子群的人。</translation>
    </message>
    <message>
        <source>Hatching means no data.</source>
        <translation>斜线表示无数据。</translation>
    </message>
    <message>
        <source>Each colour is a way of working that recurs in the data, found by the program.</source>
        <translation>每种颜色代表程序在数据中发现的一种反复出现的工作方式。</translation>
    </message>
    <message>
        <source>Who spoke when</source>
        <translation>谁在何时发言</translation>
    </message>
    <message>
        <source>When pairs attended to the same thing</source>
        <translation>各二人组何时注意同一事物</translation>
    </message>
    <message>
        <source>How each pair worked</source>
        <translation>各二人组如何协作</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>二人组</translation>
    </message>
    <message>
        <source>Spoke right after each other</source>
        <translation>紧接对方发言</translation>
    </message>
    <message>
        <source>%L1 ×</source>
        <translation>%L1 次</translation>
    </message>
    <message>
        <source>Shared attention</source>
        <translation>共同注意</translation>
    </message>
    <message>
        <source>Close together</source>
        <translation>彼此靠近</translation>
    </message>
    <message>
        <source>Mean distance (m)</source>
        <translation>平均距离（米）</translation>
    </message>
    <message>
        <source>Commonest pattern</source>
        <translation>最常见的模式</translation>
    </message>
    <message>
        <source>Gaze</source>
        <translation>注视</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>How much of %1 each recording covers. A dash means that there is none. Missing data is never counted as silence or as distance.</source>
        <translation>每项记录在 %1中的覆盖比例。短横线表示没有该记录。缺失数据绝不会被算作沉默或相距较远。</translation>
    </message>
    <message>
        <source>The Study workspace lists the rest.</source>
        <translation>其余内容见“研究”工作区。</translation>
    </message>
    <message>
        <source>Remarks on the recordings</source>
        <translation>关于记录的说明</translation>
    </message>
    <message>
        <source>The project has not been analysed.</source>
        <translation>项目尚未分析。</translation>
    </message>
    <message>
        <source>Run “murmr-cli analyze” first.</source>
        <translation>请先运行“murmr-cli analyze”。</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>请选择以下之一：%1。</translation>
    </message>
    <message>
        <source>The current run has no session “%1”.</source>
        <translation>当前运行中没有场次“%1”。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Speaking time was shared about evenly, from %1 to %2 each.</source>
        <translation>发言时间分配大致均衡，每人 %1 至 %2。</translation>
    </message>
    <message>
        <source>%1 spoke most, and %2 least.</source>
        <translation>%1 发言最多，%2 最少。</translation>
    </message>
    <message>
        <source>This counts only those whose speech was recorded.</source>
        <translation>此处只统计语音被记录的人。</translation>
    </message>
    <message>
        <source>Did the way you shared the talking suit the task? Was there something that you did not get to say?</source>
        <translation>你们分配发言的方式适合这项任务吗？有没有什么想说却没机会说的？</translation>
    </message>
    <message>
        <source>The quickest exchange: the speaker changed %1 times in %2.</source>
        <translation>最快的一段交流：%2内发言者更换了 %1 次。</translation>
    </message>
    <message>
        <source>At %1 the talk went back and forth quickly. What were you working out?</source>
        <translation>在 %1，你们的对话来回很快。当时在商量什么？</translation>
    </message>
    <message>
        <source>%1 had the longest turn at speaking, %2.</source>
        <translation>%1 的单次发言最长，持续 %2。</translation>
    </message>
    <message>
        <source>From %1 one person spoke for a while. What did the others take from it?</source>
        <translation>从 %1 起，有一个人连续讲了一段时间。其他人从中得到了什么？</translation>
    </message>
    <message>
        <source>The longest time without speech lasted %1.</source>
        <translation>最长的一段无人发言时间持续了 %1。</translation>
    </message>
    <message>
        <source>From %1 no one spoke for a while. What were you each doing?</source>
        <translation>从 %1 起，有一段时间无人发言。你们各自在做什么？</translation>
    </message>
    <message>
        <source>The recordings were analysed with MURMR %1. The first %2 s of each session were left out, and the rest was cut into windows of %3 s, one every %4 s.</source>
        <translation>使用 MURMR %1 对记录进行分析。排除每个场次的前 %2 秒，其余部分切分为长 %3 秒的时间窗，步长为 %4 秒。</translation>
    </message>
    <message>
        <source>Conversation graphs credit each speech segment of at least %1 s to every other member.</source>
        <translation>对话图将每个不短于 %1 秒的语音段计入其他每位成员。</translation>
    </message>
    <message>
        <source>Attention graphs add up overlaps of at least %1 s in two people&apos;s gaze on one object.</source>
        <translation>注意图累计两人对同一对象不短于 %1 秒的注视重叠。</translation>
    </message>
    <message>
        <source>Objects with these words in their names were ignored: %1.</source>
        <translation>名称中含有以下词的对象被忽略：%1。</translation>
    </message>
    <message>
        <source>Proximity graphs count the seconds in which two heads were within %L1 m.</source>
        <translation>邻近图统计两人头部相距不超过 %L1 米的秒数。</translation>
    </message>
    <message>
        <source>The channels were fused per session, weighted by the absolute loadings of their first principal component.</source>
        <translation>各通道按场次融合，以第一主成分载荷的绝对值为权重。</translation>
    </message>
    <message>
        <source>Each pair was described every second by these features, z-scored per pair: %1.</source>
        <translation>每个二人组逐秒由以下特征描述，特征在各二人组内进行 z 标准化：%1。</translation>
    </message>
    <message>
        <source>A saved convolutional and recurrent autoencoder assigned the windows to its %1 patterns, without further training.</source>
        <translation>使用已保存的卷积循环自编码器将时间窗分配到其 %1 种模式，未作进一步训练。</translation>
    </message>
    <message>
        <source>The number of patterns was set to %1.</source>
        <translation>模式数量设定为 %1。</translation>
    </message>
    <message>
        <source>The number of patterns, %1, was chosen from the data.</source>
        <translation>模式数量根据数据确定为 %1。</translation>
    </message>
    <message>
        <source>The silhouette of the window summaries was %1, against %2 for shuffled streams.</source>
        <translation>时间窗汇总特征的轮廓系数为 %1，随机打乱的数据流为 %2。</translation>
    </message>
    <message>
        <source>Restarts of k-means agreed with a mean adjusted Rand index of %1.</source>
        <translation>k-means 多次重启结果的平均调整兰德指数为 %1。</translation>
    </message>
    <message>
        <source>The structure was judged weak.</source>
        <translation>结构被判定为较弱。</translation>
    </message>
    <message>
        <source>Predicted (rows) and labelled (columns)</source>
        <translation>预测（行）与标注（列）</translation>
    </message>
    <message>
        <source>Confusion matrix: %1</source>
        <translation>混淆矩阵：%1</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>比较双方</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 置信区间</translation>
    </message>
    <message>
        <source>All coders</source>
        <translation>所有编码员</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>The consensus covers only the windows that were agreed on or adjudicated.</source>
        <translation>共识只涵盖意见一致或已裁定的时间窗。</translation>
    </message>
    <message>
        <source>The table “agreement” has the values for each pattern, and “confusion” every matrix.</source>
        <translation>表“agreement”含有各模式的数值，表“confusion”含有所有矩阵。</translation>
    </message>
    <message>
        <source>These labels are compared with an earlier run, not with the patterns above.</source>
        <translation>这些标签是与先前的运行比较的，而非与上述模式比较。</translation>
    </message>
    <message>
        <source>Eigenvector centrality</source>
        <translation>特征向量中心性</translation>
    </message>
    <message>
        <source>all sessions</source>
        <translation>所有场次</translation>
    </message>
    <message>
        <source>%1 of %2 sessions</source>
        <translation>%2 个场次中的 %1 个</translation>
    </message>
    <message>
        <source>The data is simulated in %1.</source>
        <translation>使用模拟数据：%1。</translation>
    </message>
    <message>
        <source>Speech is missing in %1.</source>
        <translation>缺少语音数据：%1。</translation>
    </message>
    <message>
        <source>Gaze is missing in %1.</source>
        <translation>缺少注视数据：%1。</translation>
    </message>
    <message>
        <source>Positions are missing in %1.</source>
        <translation>缺少位置数据：%1。</translation>
    </message>
    <message>
        <source>Head direction stands in for gaze in %1.</source>
        <translation>以头部朝向代替注视：%1。</translation>
    </message>
    <message>
        <source>The headsets may not share an origin in %1.</source>
        <translation>各头显的原点可能不一致：%1。</translation>
    </message>
    <message>
        <source>Sessions that were excluded or could not be analysed: %1.</source>
        <translation>被排除或无法分析的场次：%1。</translation>
    </message>
    <message>
        <source>Only the structure was analysed, so there are no patterns.</source>
        <translation>只分析了结构，因此没有模式。</translation>
    </message>
    <message>
        <source>Figures and tables are numbered as in the paper that describes the method. The measures are proxies for behaviour, and say nothing of anyone&apos;s role or merit.</source>
        <translation>图表编号与介绍本方法的论文一致。各指标只是行为的代理指标，不反映任何人的角色或贡献。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>时间窗</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>People</source>
        <translation>参与者</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>场次</translation>
    </message>
    <message>
        <source>Figure 2a.</source>
        <translation>图 2a.</translation>
    </message>
    <message>
        <source>Figure 2b.</source>
        <translation>图 2b.</translation>
    </message>
    <message>
        <source>Figure 2c.</source>
        <translation>图 2c.</translation>
    </message>
    <message>
        <source>Table 3. Group screening</source>
        <translation>表 3. 小组筛查</translation>
    </message>
    <message>
        <source>Reciprocity, range</source>
        <translation>互惠性，极差</translation>
    </message>
    <message>
        <source>Reciprocity, SD</source>
        <translation>互惠性，标准差</translation>
    </message>
    <message>
        <source>Weighted reciprocity, SD</source>
        <translation>加权互惠性，标准差</translation>
    </message>
    <message>
        <source>Fused density</source>
        <translation>融合图密度</translation>
    </message>
    <message>
        <source>Figure 3. UMAP of the windows</source>
        <translation>图 3. 时间窗的 UMAP 图</translation>
    </message>
    <message>
        <source>Each point is one pair in one window; the three dimensions are seen from their widest side. It is a picture, and no evidence that the patterns are distinct.</source>
        <translation>每个点代表一个时间窗中的一个二人组；三维分布从其最舒展的方向观察。此图仅供示意，不能证明各模式彼此不同。</translation>
    </message>
    <message>
        <source>Figure 4.</source>
        <translation>图 4.</translation>
    </message>
    <message>
        <source>Table 4. Entropy of membership, in bits</source>
        <translation>表 4. 成员构成熵（比特）</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>小组</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>二人组</translation>
    </message>
    <message>
        <source>Table 5. Patterns against the tertiles of each metric</source>
        <translation>表 5. 模式与各指标三分位组的关系</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Cramér&apos;s V</source>
        <translation>Cramér&apos;s V</translation>
    </message>
    <message>
        <source>Figure 5.</source>
        <translation>图 5.</translation>
    </message>
    <message>
        <source>Study report</source>
        <translation>研究报告</translation>
    </message>
    <message>
        <source>The current run has only the structure.</source>
        <translation>当前运行只有结构分析结果。</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>%1&#xa0;s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1&#xa0;min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1&#xa0;min&#xa0;%2&#xa0;s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>MURMR %1 · analysed on %2</source>
        <translation>MURMR %1 · 分析于 %2</translation>
    </message>
    <message>
        <source>Simulated data · %1</source>
        <translation>模拟数据 · %1</translation>
    </message>
    <message>
        <source>Association with the weighted metrics</source>
        <translation>与加权指标的关联</translation>
    </message>
    <message>
        <source>Which patterns go with high values</source>
        <translation>哪些模式伴随高值</translation>
    </message>
    <message>
        <source>Share in the top tertile, less that of all windows</source>
        <translation>最高三分位组中的占比减去全部时间窗的相应占比</translation>
    </message>
    <message>
        <source>Left out, since their values fill at most one bin: %1.</source>
        <translation>因数值最多只落入一个区间而排除：%1。</translation>
    </message>
    <message>
        <source>Left out, since they are known in only one pattern: %1.</source>
        <translation>因只在一种模式中有数值而排除：%1。</translation>
    </message>
    <message>
        <source>A cell expects under five windows, so χ² is rough for %1.</source>
        <translation>存在期望时间窗数小于 5 的单元格，因此以下各项的 χ² 较粗略：%1。</translation>
    </message>
    <message>
        <source>Weighted metrics of whole sessions</source>
        <translation>整个场次的加权指标</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Share of each pattern</source>
        <translation>各模式的占比</translation>
    </message>
    <message>
        <source>Mean share of windows</source>
        <translation>时间窗的平均占比</translation>
    </message>
    <message>
        <source>Differences between conditions</source>
        <translation>条件间的差异</translation>
    </message>
    <message>
        <source>Difference of means</source>
        <translation>均值差</translation>
    </message>
    <message>
        <source>%1 − %2</source>
        <translation>%1 − %2</translation>
    </message>
    <message>
        <source>One session gives no interval and no difference: %1.</source>
        <translation>只有一个场次时无法得出置信区间和差异：%1。</translation>
    </message>
    <message>
        <source>With under six sessions, intervals are narrower than they should be: %1.</source>
        <translation>场次少于六个时，置信区间会偏窄：%1。</translation>
    </message>
    <message>
        <source>No session has a condition. Give each one in the Study workspace or in its session.json, and analyse again.</source>
        <translation>所有场次都未设置条件。请在“研究”工作区或各场次的 session.json 中设置，然后重新分析。</translation>
    </message>
    <message>
        <source>Left out, since they have no condition: %1.</source>
        <translation>因未设置条件而排除：%1。</translation>
    </message>
    <message>
        <source>Mean over sessions, ± one standard deviation</source>
        <translation>各场次的均值 ± 1 个标准差</translation>
    </message>
    <message>
        <source>Loading or weight</source>
        <translation>载荷或权重</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>载荷</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Loadings in each session</source>
        <translation>各场次的载荷</translation>
    </message>
    <message>
        <source>Two channels always weigh the same, so only the sign of a loading tells anything.</source>
        <translation>只有两个通道时权重总是相同，因此只有载荷的正负号有意义。</translation>
    </message>
    <message>
        <source>Fewer than two channels are fused in %1.</source>
        <translation>以下场次融合的通道少于两个：%1。</translation>
    </message>
    <message>
        <source>Spearman ρ with the full fusion</source>
        <translation>与完整融合的 Spearman ρ</translation>
    </message>
    <message>
        <source>Mean and range over sessions</source>
        <translation>各场次的均值和范围</translation>
    </message>
    <message>
        <source>Whole session</source>
        <translation>整个场次</translation>
    </message>
    <message>
        <source>Without: %1</source>
        <translation>去除：%1</translation>
    </message>
    <message>
        <source>Each whole session</source>
        <translation>各场次整体</translation>
    </message>
    <message>
        <source>Left out, since they fuse fewer than two channels: %1.</source>
        <translation>因融合的通道少于两个而排除：%1。</translation>
    </message>
    <message>
        <source>How widely each pattern is spread</source>
        <translation>各模式分布的广泛程度</translation>
    </message>
    <message>
        <source>Share of the largest entropy</source>
        <translation>占最大熵的比例</translation>
    </message>
    <message>
        <source>Share of each pattern in each session</source>
        <translation>各模式在各场次中的占比</translation>
    </message>
    <message>
        <source>Share of windows</source>
        <translation>时间窗占比</translation>
    </message>
    <message>
        <source>With one session, the entropy over groups can only be 0.</source>
        <translation>只有一个场次时，小组间的熵只能为 0。</translation>
    </message>
    <message>
        <source>In the same window</source>
        <translation>同一时间窗内</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>相关系数</translation>
    </message>
    <message>
        <source>Among the strongest links, %1</source>
        <translation>最强的关联之一：%1</translation>
    </message>
    <message>
        <source>Seconds from the pattern to the metric</source>
        <translation>指标相对于模式的滞后秒数</translation>
    </message>
    <message>
        <source>Centrality</source>
        <translation>中心性</translation>
    </message>
    <message>
        <source>Change of the silhouette</source>
        <translation>轮廓系数的变化</translation>
    </message>
    <message>
        <source>How the separation changes without each feature</source>
        <translation>去除各特征后区分度的变化</translation>
    </message>
    <message>
        <source>This run did not prune. The verdicts are what features=auto would do.</source>
        <translation>此运行未筛除特征。所示结论是 features=auto 时会作出的取舍。</translation>
    </message>
    <message>
        <source>Of the codes</source>
        <translation>基于潜在编码</translation>
    </message>
    <message>
        <source>Of the window summaries</source>
        <translation>基于时间窗汇总特征</translation>
    </message>
    <message>
        <source>Mean squared error</source>
        <translation>均方误差</translation>
    </message>
    <message>
        <source>Separation in held-out sessions</source>
        <translation>留出场次中的区分度</translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation>轮廓系数</translation>
    </message>
    <message>
        <source>Reconstruction of held-out sessions</source>
        <translation>留出场次的重构</translation>
    </message>
    <message>
        <source>The search needs two sessions or more, so that one can be held out.</source>
        <translation>搜索至少需要两个场次，以便留出一个。</translation>
    </message>
    <message>
        <source>Features of each pattern</source>
        <translation>各模式的特征</translation>
    </message>
    <message>
        <source>Mean z-score</source>
        <translation>平均 z 分数</translation>
    </message>
    <message>
        <source>Size of each pattern</source>
        <translation>各模式的规模</translation>
    </message>
    <message>
        <source>Windows with too little data for a pattern: %L1.</source>
        <translation>数据太少而无法判定模式的时间窗：%L1。</translation>
    </message>
    <message>
        <source>Number of patterns</source>
        <translation>模式数量</translation>
    </message>
    <message>
        <source>How far the two most alike patterns pass for each other</source>
        <translation>最相似的两种模式相互混淆的程度</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>混淆情况</translation>
    </message>
    <message>
        <source>Separation and stability</source>
        <translation>区分度与稳定性</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>稳定性</translation>
    </message>
    <message>
        <source>Spread within patterns</source>
        <translation>模式内的离散程度</translation>
    </message>
    <message>
        <source>Inertia</source>
        <translation>簇内平方和</translation>
    </message>
    <message>
        <source>The number of patterns was given in the settings.</source>
        <translation>模式数量已在设置中指定。</translation>
    </message>
    <message>
        <source>This run compared no other numbers of patterns.</source>
        <translation>此运行未比较其他模式数量。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>Sessions, from lowest to highest</source>
        <translation>场次，从低到高</translation>
    </message>
    <message>
        <source>Start of the window (min)</source>
        <translation>时间窗起点（分钟）</translation>
    </message>
    <message>
        <source>How well the tree tells the patterns in sessions it has not seen</source>
        <translation>决策树在未见过的场次中判别模式的效果</translation>
    </message>
    <message>
        <source>In sessions it has not seen, the tree gives %L1% of windows their pattern. Always saying the largest pattern would give %L2%.</source>
        <translation>在未见过的场次中，决策树能正确判别 %L1% 的时间窗的模式。若始终判为最大的模式，则为 %L2%。</translation>
    </message>
    <message>
        <source>Held-out fidelity needs at least two sessions, since windows overlap.</source>
        <translation>由于时间窗相互重叠，计算留出保真度至少需要两个场次。</translation>
    </message>
    <message>
        <source>No rule of up to three steps singles out %1.</source>
        <translation>三步以内的规则都无法区分出：%1。</translation>
    </message>
    <message>
        <source>How much each feature moves the tree&apos;s answer</source>
        <translation>各特征对决策树判断的影响程度</translation>
    </message>
    <message>
        <source>Mean absolute Shapley value</source>
        <translation>平均绝对 Shapley 值</translation>
    </message>
    <message>
        <source>Shortest speech (s)</source>
        <translation>最短发言（秒）</translation>
    </message>
    <message>
        <source>Shortest joint fixation (s)</source>
        <translation>最短共同注视（秒）</translation>
    </message>
    <message>
        <source>Distance that counts as near (m)</source>
        <translation>视为邻近的距离（米）</translation>
    </message>
    <message>
        <source>%1, against the chosen %L2</source>
        <translation>%1，与所选值 %L2 相比</translation>
    </message>
    <message>
        <source>Spearman ρ, mean over sessions</source>
        <translation>Spearman ρ，各场次的均值</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边</translation>
    </message>
    <message>
        <source>Edges in windows</source>
        <translation>时间窗内的边</translation>
    </message>
    <message>
        <source>Centrality in windows</source>
        <translation>时间窗内的中心性</translation>
    </message>
    <message>
        <source>No session has the channel “%1”.</source>
        <translation>所有场次都没有“%1”通道。</translation>
    </message>
    <message>
        <source>This concerns %1.</source>
        <translation>涉及：%1。</translation>
    </message>
    <message>
        <source>The run has no patterns.</source>
        <translation>此运行没有模式。</translation>
    </message>
    <message>
        <source>Model search</source>
        <translation>模型搜索</translation>
    </message>
    <message>
        <source>Sessions against windows</source>
        <translation>场次与时间窗对比</translation>
    </message>
    <message>
        <source>Where a metric varies much more across windows than across sessions, a whole session&apos;s graph hides how the group changed.</source>
        <translation>如果某指标在时间窗之间的变化远大于场次之间，整个场次的图就会掩盖小组的变化过程。</translation>
    </message>
    <message>
        <source>Group screening</source>
        <translation>小组筛查</translation>
    </message>
    <message>
        <source>A wide spread of reciprocity marks a group that moved between one person speaking and many taking turns.</source>
        <translation>互惠性波动大，说明该小组在一人主讲和多人轮流发言之间切换。</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>A window is low or high when it lies at least one standard deviation from its own session&apos;s mean.</source>
        <translation>时间窗偏离所在场次均值至少一个标准差时，即为低或高。</translation>
    </message>
    <message>
        <source>Subgroups</source>
        <translation>子群</translation>
    </message>
    <message>
        <source>A group splits when its parts interact more within than between them, and the higher the modularity, the sharper the split.</source>
        <translation>当各部分内部的互动多于彼此之间时，小组即出现分化；模块度越高，分化越明显。</translation>
    </message>
    <message>
        <source>Fusion loadings</source>
        <translation>融合载荷</translation>
    </message>
    <message>
        <source>A channel with a large loading shapes the fused graph, and a negative one runs against the other channels.</source>
        <translation>载荷大的通道主导融合图；载荷为负的通道与其他通道反向变化。</translation>
    </message>
    <message>
        <source>Fusion without one channel</source>
        <translation>去除单个通道后的融合</translation>
    </message>
    <message>
        <source>The lower ρ falls without a channel, the more the ranking of the pairs rests on it.</source>
        <translation>去除某通道后 ρ 降得越低，二人组的排序就越依赖该通道。</translation>
    </message>
    <message>
        <source>Threshold sensitivity</source>
        <translation>阈值敏感性</translation>
    </message>
    <message>
        <source>Where ρ stays near 1, another threshold would rank the same pairs and people alike.</source>
        <translation>若 ρ 保持在 1 附近，换用其他阈值也会得到相近的二人组和参与者排序。</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>A difference whose 95% interval leaves out 0 is unlikely to be chance, though one in twenty will do so anyway.</source>
        <translation>95% 置信区间不含 0 的差异不太可能出于偶然，但每二十次中仍会偶然出现一次。</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>特征剖面</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Each rule tells a pattern from a window&apos;s mean z-scores, and its precision says how often it is right.</source>
        <translation>每条规则根据时间窗的平均 z 分数判别一种模式，其精确率表示判对的比例。</translation>
    </message>
    <message>
        <source>Shapley values</source>
        <translation>Shapley 值</translation>
    </message>
    <message>
        <source>The larger the value, the more the rules rely on that feature to tell the pattern.</source>
        <translation>值越大，规则在判别该模式时越依赖该特征。</translation>
    </message>
    <message>
        <source>Generality</source>
        <translation>普遍性</translation>
    </message>
    <message>
        <source>An entropy near the largest possible means that everyone shows the pattern, and a low one that it belongs to a few.</source>
        <translation>熵接近最大可能值，表示所有人都有该模式；熵低则表示只有少数人有。</translation>
    </message>
    <message>
        <source>Cramér&apos;s V runs from 0 for no link to 1 for a perfect one; go by p_shift, since overlapping windows make the plain p too small.</source>
        <translation>Cramér&apos;s V 从 0（无关联）到 1（完全关联）；请以 p_shift 为准，因为时间窗重叠会使普通 p 值偏小。</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>转移</translation>
    </message>
    <message>
        <source>Each row says how likely a pair in that pattern is to be in each pattern one window later.</source>
        <translation>每行表示处于该模式的二人组在下一个时间窗处于各模式的概率。</translation>
    </message>
    <message>
        <source>Dwell times</source>
        <translation>停留时间</translation>
    </message>
    <message>
        <source>A stay is how long a pair keeps to one pattern without a break.</source>
        <translation>一次停留指二人组连续保持同一模式的时长。</translation>
    </message>
    <message>
        <source>Change at transitions</source>
        <translation>转移时的变化</translation>
    </message>
    <message>
        <source>A metric that moves more at transitions than within patterns changes along with them.</source>
        <translation>若某指标在转移时的变动大于模式内部，说明它随模式一起变化。</translation>
    </message>
    <message>
        <source>Lead and lag</source>
        <translation>超前与滞后</translation>
    </message>
    <message>
        <source>A peak to the right of 0 means that the metric follows the pattern, and one to the left that it comes first.</source>
        <translation>峰值在 0 右侧表示指标滞后于模式，在左侧则表示指标超前。</translation>
    </message>
    <message>
        <source>Feature pruning</source>
        <translation>特征筛除</translation>
    </message>
    <message>
        <source>A feature goes if it hardly varies, repeats an earlier one, or the windows separate better without it.</source>
        <translation>若某特征几乎不变、与靠前的特征重复，或去除后时间窗区分度更高，则将其筛除。</translation>
    </message>
    <message>
        <source>Mean modularity</source>
        <translation>平均模块度</translation>
    </message>
    <message>
        <source>How often each group splits</source>
        <translation>各小组分化的频率</translation>
    </message>
    <message>
        <source>How sharp its splits are</source>
        <translation>分化的明显程度</translation>
    </message>
    <message>
        <source>Left out, since they have no fused graph: %1.</source>
        <translation>因没有融合图而排除：%1。</translation>
    </message>
    <message>
        <source>Windows in each tier, over all sessions</source>
        <translation>所有场次中各等级的时间窗数</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>中</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>A metric that does not vary within a session has no tiers there.</source>
        <translation>在某场次内没有变化的指标，在该场次中不分等级。</translation>
    </message>
    <message>
        <source>%1 and %2 in %3, who change pattern most often</source>
        <translation>%3 中的 %1 和 %2，其模式切换最频繁</translation>
    </message>
    <message>
        <source>Change from one window to the next</source>
        <translation>相邻时间窗之间的变化</translation>
    </message>
    <message>
        <source>Mean absolute change</source>
        <translation>平均绝对变化</translation>
    </message>
    <message>
        <source>At a transition</source>
        <translation>转移时</translation>
    </message>
    <message>
        <source>Within a pattern</source>
        <translation>模式内部</translation>
    </message>
    <message>
        <source>Change at the commonest transitions</source>
        <translation>最常见转移处的变化</translation>
    </message>
    <message>
        <source>Mean change</source>
        <translation>平均变化</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>No pair changes its pattern from one window to the next.</source>
        <translation>没有二人组在相邻时间窗之间切换模式。</translation>
    </message>
    <message>
        <source>From each pattern (row) to the next window&apos;s</source>
        <translation>从各模式（行）到下一时间窗的模式</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Where each pattern (row) leads once it ends</source>
        <translation>各模式（行）结束后的去向</translation>
    </message>
    <message>
        <source>Share of its changes</source>
        <translation>占其切换的比例</translation>
    </message>
    <message>
        <source>Neighbouring windows overlap, which by itself makes staying likely.</source>
        <translation>相邻时间窗相互重叠，这本身就会提高保持不变的概率。</translation>
    </message>
    <message>
        <source>Median stay, with its quartiles</source>
        <translation>停留时间的中位数及四分位数</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Stays that last at least this long</source>
        <translation>至少持续这么久的停留</translation>
    </message>
    <message>
        <source>Share of stays</source>
        <translation>停留次数占比</translation>
    </message>
    <message>
        <source>Density in %1, where it varies most</source>
        <translation>%1 中的密度（该场次变化最大）</translation>
    </message>
    <message>
        <source>The sessions with the lowest, middle and highest reciprocity</source>
        <translation>互惠性最低、居中和最高的场次</translation>
    </message>
    <message>
        <source>Across sessions</source>
        <translation>场次之间</translation>
    </message>
    <message>
        <source>Across windows</source>
        <translation>时间窗之间</translation>
    </message>
    <message>
        <source>Coefficient of variation</source>
        <translation>变异系数</translation>
    </message>
    <message>
        <source>Variation of density</source>
        <translation>密度的变异</translation>
    </message>
    <message>
        <source>Variation of the weighted metrics</source>
        <translation>加权指标的变异</translation>
    </message>
    <message>
        <source>Variation across sessions needs at least two of them.</source>
        <translation>计算场次之间的变异至少需要两个场次。</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>极差</translation>
    </message>
    <message>
        <source>Reciprocity of conversation over each session&apos;s windows</source>
        <translation>各场次时间窗中的对话互惠性</translation>
    </message>
    <message>
        <source>Density of the fused graph over each session&apos;s windows</source>
        <translation>各场次时间窗中的融合图密度</translation>
    </message>
    <message>
        <source>Without speech there is no reciprocity: %1.</source>
        <translation>没有语音就无法计算互惠性：%1。</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意</translation>
    </message>
    <message>
        <source>Proximity</source>
        <translation>邻近</translation>
    </message>
    <message>
        <source>Fused</source>
        <translation>融合</translation>
    </message>
    <message>
        <source>Addressed</source>
        <translation>定向发言</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Reciprocity</source>
        <translation>互惠性</translation>
    </message>
    <message>
        <source>Weighted reciprocity</source>
        <translation>加权互惠性</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>聚类系数</translation>
    </message>
    <message>
        <source>Weighted clustering</source>
        <translation>加权聚类系数</translation>
    </message>
    <message>
        <source>%1 speaks</source>
        <translation>%1 发言</translation>
    </message>
    <message>
        <source>%1 speaks to %2</source>
        <translation>%1 对 %2 发言</translation>
    </message>
    <message>
        <source>Both look at %1</source>
        <translation>两人都注视 %1</translation>
    </message>
    <message>
        <source>The feature %1 is kept.</source>
        <translation>保留特征 %1。</translation>
    </message>
    <message>
        <source>The feature %1 is left out, as no pair has its stream.</source>
        <translation>已排除特征 %1，因为所有二人组都没有相应的数据流。</translation>
    </message>
    <message>
        <source>The feature %1 is left out, as it is constant in nearly every pair.</source>
        <translation>已排除特征 %1，因为它在几乎所有二人组中都恒定不变。</translation>
    </message>
    <message>
        <source>The feature %1 is left out, as it repeats %2 (r = %3).</source>
        <translation>已排除特征 %1，因为它与 %2 重复（r = %3）。</translation>
    </message>
    <message>
        <source>The feature %1 is left out, as the silhouette is %2 higher without it.</source>
        <translation>已排除特征 %1，因为去除后轮廓系数提高 %2。</translation>
    </message>
    <message>
        <source>No pair has the streams for these features, so patterns are found without them: %1.</source>
        <translation>所有二人组都没有以下特征所需的数据流，因此查找模式时不使用它们：%1。</translation>
    </message>
    <message>
        <source>Speaking entropy</source>
        <translation>发言熵</translation>
    </message>
    <message>
        <source>Speaking imbalance</source>
        <translation>发言不均衡度</translation>
    </message>
    <message>
        <source>Objects shared</source>
        <translation>共同对象数</translation>
    </message>
    <message>
        <source>Joint fixations</source>
        <translation>共同注视次数</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Being near</source>
        <translation>邻近状态</translation>
    </message>
    <message>
        <source>Approach rate</source>
        <translation>接近速率</translation>
    </message>
    <message>
        <source>Time with speech</source>
        <translation>有发言的时间</translation>
    </message>
    <message>
        <source>Overlapping speech</source>
        <translation>重叠发言</translation>
    </message>
    <message>
        <source>The quieter one&apos;s speech</source>
        <translation>较少发言者的发言</translation>
    </message>
    <message>
        <source>Speech this second</source>
        <translation>本秒发言</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>话轮数</translation>
    </message>
    <message>
        <source>Changes of speaker</source>
        <translation>发言者更换次数</translation>
    </message>
    <message>
        <source>Shared gaze this second</source>
        <translation>本秒共同注视</translation>
    </message>
    <message>
        <source>Time with shared gaze</source>
        <translation>共同注视时间</translation>
    </message>
    <message>
        <source>Stretches of shared gaze</source>
        <translation>共同注视段数</translation>
    </message>
    <message>
        <source>Length of shared gaze</source>
        <translation>共同注视段长</translation>
    </message>
    <message>
        <source>Pause in shared gaze</source>
        <translation>共同注视间隔</translation>
    </message>
    <message>
        <source>Spread over objects</source>
        <translation>对象分散度</translation>
    </message>
    <message>
        <source>Least distance</source>
        <translation>最小距离</translation>
    </message>
    <message>
        <source>Variation of distance</source>
        <translation>距离波动</translation>
    </message>
    <message>
        <source>Time near</source>
        <translation>邻近时间</translation>
    </message>
    <message>
        <source>Relative speed</source>
        <translation>相对速度</translation>
    </message>
    <message>
        <source>Approach trend</source>
        <translation>接近趋势</translation>
    </message>
    <message>
        <source>There is no feature “%1”.</source>
        <translation>没有名为“%1”的特征。</translation>
    </message>
    <message>
        <source>Give default, auto or all, or a list from %1.</source>
        <translation>请输入 default、auto、all，或由以下特征组成的列表：%1。</translation>
    </message>
    <message>
        <source>The part of MURMR that finds patterns could not be loaded: %1</source>
        <translation>无法加载 MURMR 的模式查找组件：%1</translation>
    </message>
    <message>
        <source>The model was saved by a newer version of MURMR.</source>
        <translation>此模型由较新版本的 MURMR 保存。</translation>
    </message>
    <message>
        <source>Update MURMR to use it.</source>
        <translation>请更新 MURMR 后再使用。</translation>
    </message>
    <message>
        <source>This is not a MURMR model, or it is damaged.</source>
        <translation>这不是 MURMR 模型，或模型已损坏。</translation>
    </message>
    <message>
        <source>Save the model again from the project that it came from.</source>
        <translation>请从原项目重新保存模型。</translation>
    </message>
    <message>
        <source>Add longer sessions, or choose a shorter window or other features.</source>
        <translation>请添加更长的场次，或选择更短的时间窗或其他特征。</translation>
    </message>
    <message>
        <source>There are too few windows with data to find patterns in.</source>
        <translation>有数据的时间窗太少，无法找出模式。</translation>
    </message>
    <message>
        <source>All windows are alike, so there are no patterns to tell apart.</source>
        <translation>所有时间窗都相似，因此没有可区分的模式。</translation>
    </message>
    <message>
        <source>The windows are too few or too alike for %1 patterns, and fall into %2.</source>
        <translation>时间窗太少或过于相似，无法分成 %1 种模式，只分出了 %2 种。</translation>
    </message>
    <message>
        <source>The model was trained on windows of %1 s, not %2 s.</source>
        <translation>此模型是用 %1 秒的时间窗训练的，而非 %2 秒。</translation>
    </message>
    <message>
        <source>Set “window” to %1.</source>
        <translation>请将“window”设为 %1。</translation>
    </message>
    <message>
        <source>%1 of %2 windows are unlike anything that the model was trained on, and are flagged.</source>
        <translation>%2 个时间窗中有 %1 个与模型的训练数据都不相似，已作标记。</translation>
    </message>
    <message>
        <source>They have the nearest pattern, which may not describe them. If they are many, analyse without the model.</source>
        <translation>它们被归入最接近的模式，但该模式未必贴切。如果数量较多，请不使用此模型进行分析。</translation>
    </message>
    <message>
        <source>%1 (no data)</source>
        <translation>%1（无数据）</translation>
    </message>
    <message>
        <source>End it in .png, .svg or .pdf.</source>
        <translation>请以 .png、.svg 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>Save the figure</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>Save as a Figure…</source>
        <translation>另存为图表…</translation>
    </message>
    <message>
        <source>Copy as an Image</source>
        <translation>复制为图像</translation>
    </message>
    <message>
        <source>Copy the Table</source>
        <translation>复制表格</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 米</translation>
    </message>
    <message>
        <source>MURMR models (*.murmr-model);;All files (*)</source>
        <translation>MURMR 模型 (*.murmr-model);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Export a table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>Save the model</source>
        <translation>保存模型</translation>
    </message>
    <message>
        <source>Apply a saved model</source>
        <translation>应用已保存的模型</translation>
    </message>
    <message>
        <source>Export the table…</source>
        <translation>导出表格…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>None was measured</source>
        <translation>均未测得</translation>
    </message>
    <message>
        <source>no data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>%1 → %2: %3</source>
        <translation>%1 → %2：%3</translation>
    </message>
    <message>
        <source>%1 – %2: %3</source>
        <translation>%1 – %2：%3</translation>
    </message>
    <message>
        <source>%1% covered</source>
        <translation>覆盖 %1%</translation>
    </message>
    <message>
        <source>%1: centrality %2</source>
        <translation>%1：中心性 %2</translation>
    </message>
    <message>
        <source>%1: no centrality here</source>
        <translation>%1：此处无中心性</translation>
    </message>
    <message>
        <source>Change a threshold</source>
        <translation>更改阈值</translation>
    </message>
    <message>
        <source>Shortest joint gaze (s)</source>
        <translation>最短共同注视（秒）</translation>
    </message>
    <message>
        <source>Near (m)</source>
        <translation>邻近（米）</translation>
    </message>
    <message>
        <source>Set a clock</source>
        <translation>设置时钟</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>按原记录</translation>
    </message>
    <message>
        <source>Shared sound</source>
        <translation>共有的声音</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>Double-click to set; clear the cell to return to what was found</source>
        <translation>双击可设置；清空单元格则恢复为自动测得的值</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>数据流</translation>
    </message>
    <message>
        <source>Tables, from %1 s</source>
        <translation>表格，从 %1 秒开始</translation>
    </message>
    <message>
        <source>Offset (s)</source>
        <translation>偏移（秒）</translation>
    </message>
    <message>
        <source>Drift (ppm)</source>
        <translation>漂移（ppm）</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Moves with sound</source>
        <translation>随声音移动</translation>
    </message>
    <message>
        <source>The tables were stamped by the same clock as the person&apos;s sound file</source>
        <translation>表格的时间戳与该参与者的声音文件使用同一时钟</translation>
    </message>
    <message>
        <source>Tie tables to sound</source>
        <translation>将表格与声音绑定</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>The track is turned about the vertical axis, and then shifted, into the shared room</source>
        <translation>轨迹先绕竖直轴旋转，再平移到共同的房间坐标中</translation>
    </message>
    <message>
        <source>Move a person&apos;s track</source>
        <translation>移动参与者的轨迹</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Whether the analysis includes the person</source>
        <translation>分析是否纳入此参与者</translation>
    </message>
    <message>
        <source>Include or exclude a person</source>
        <translation>纳入或排除参与者</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Double-click to rename</source>
        <translation>双击可重命名</translation>
    </message>
    <message>
        <source>Rename a person</source>
        <translation>重命名参与者</translation>
    </message>
    <message>
        <source>Recorded as</source>
        <translation>记录中的名称</translation>
    </message>
    <message>
        <source>Turn (°)</source>
        <translation>旋转（°）</translation>
    </message>
    <message>
        <source>Shift x (m)</source>
        <translation>x 平移（米）</translation>
    </message>
    <message>
        <source>Shift y (m)</source>
        <translation>y 平移（米）</translation>
    </message>
    <message>
        <source>Shift z (m)</source>
        <translation>z 平移（米）</translation>
    </message>
    <message>
        <source>Labelled by %1</source>
        <translation>由 %1 标注</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>裁定</translation>
    </message>
    <message>
        <source>The pair&apos;s weight</source>
        <translation>二人组的权重</translation>
    </message>
    <message>
        <source>%1
Double-click to edit.</source>
        <translation>%1
双击可编辑。</translation>
    </message>
    <message>
        <source>%1&apos;s head faces</source>
        <translation>%1 的头部朝向</translation>
    </message>
    <message>
        <source>%1 looks at</source>
        <translation>%1 注视</translation>
    </message>
    <message>
        <source>Coders&apos; labels</source>
        <translation>编码员的标签</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>2. Word the codebook</source>
        <translation>2. 编写编码手册</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>新编码</translation>
    </message>
    <message>
        <source>Add a code of your own</source>
        <translation>添加自定义编码</translation>
    </message>
    <message>
        <source>Codebook</source>
        <translation>编码手册</translation>
    </message>
    <message>
        <source>Whether coders can choose it</source>
        <translation>编码员是否可以选择它</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>按键</translation>
    </message>
    <message>
        <source>What to look for</source>
        <translation>观察要点</translation>
    </message>
    <message>
        <source>Another code is named “%1”.</source>
        <translation>已有另一个编码名为“%1”。</translation>
    </message>
    <message>
        <source>Every codebook has “%1” under this name.</source>
        <translation>每份编码手册都含有“%1”，且名称固定。</translation>
    </message>
    <message>
        <source>Edit the Codebook</source>
        <translation>编辑编码手册</translation>
    </message>
    <message>
        <source>3. Share it among coders</source>
        <translation>3. 分配给编码员</translation>
    </message>
    <message>
        <source>Coders</source>
        <translation>编码员</translation>
    </message>
    <message>
        <source>Coded twice</source>
        <translation>双人编码</translation>
    </message>
    <message>
        <source>New coder</source>
        <translation>新编码员</translation>
    </message>
    <message>
        <source>Coder</source>
        <translation>编码员</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>已标注</translation>
    </message>
    <message>
        <source>Type a coder&apos;s name, and press Enter</source>
        <translation>输入编码员名称，然后按 Enter</translation>
    </message>
    <message>
        <source>Draw a sample first</source>
        <translation>请先抽取样本</translation>
    </message>
    <message>
        <source>Your labels are saved in the project.</source>
        <translation>您的标签已保存在项目中。</translation>
    </message>
    <message>
        <source>Write a coder pack</source>
        <translation>生成编码包</translation>
    </message>
    <message>
        <source>Coder packs (*.murmr-pack)</source>
        <translation>编码包 (*.murmr-pack)</translation>
    </message>
    <message>
        <source>Add labels</source>
        <translation>添加标签</translation>
    </message>
    <message>
        <source>Coder packs and tables (*.murmr-pack *.csv *.tsv *.txt);;All files (*)</source>
        <translation>编码包和表格 (*.murmr-pack *.csv *.tsv *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Start coding</source>
        <translation>开始编码</translation>
    </message>
    <message>
        <source>Write a pack…</source>
        <translation>生成编码包…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Merge a pack or CSV…</source>
        <translation>合并编码包或 CSV…</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Predicted: %1
Labelled: %2</source>
        <translation>预测：%1
标注：%2</translation>
    </message>
    <message>
        <source>The coders&apos; own labels stay as they are.</source>
        <translation>编码员各自的标签保持不变。</translation>
    </message>
    <message>
        <source>Windows that coders label differently come up here for a verdict.</source>
        <translation>编码员标注不一致的时间窗会列在这里等待裁定。</translation>
    </message>
    <message>
        <source>Give a Verdict</source>
        <translation>作出裁定</translation>
    </message>
    <message>
        <source>Your verdict</source>
        <translation>您的裁定</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>mean of the patterns</source>
        <translation>各模式的均值</translation>
    </message>
    <message>
        <source>Empty for %1: %2</source>
        <translation>%1 为空：%2</translation>
    </message>
    <message>
        <source>Person %1</source>
        <translation>参与者 %1</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Take the pack&apos;s labels</source>
        <translation>采用编码包的标签</translation>
    </message>
    <message>
        <source>Windows of the cell</source>
        <translation>此单元格的时间窗</translation>
    </message>
    <message>
        <source>Whose labels</source>
        <translation>标签来源</translation>
    </message>
    <message>
        <source>Whose predictions</source>
        <translation>预测来源</translation>
    </message>
    <message>
        <source>Rows are what the model predicted, and columns what was labelled.</source>
        <translation>各行是模型的预测，各列是人工标注。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>There are no labels yet. Draw a sample and start coding, or merge a pack or a CSV file.</source>
        <translation>尚无标签。请抽取样本并开始编码，或合并编码包或 CSV 文件。</translation>
    </message>
    <message>
        <source>Labels as CSV…</source>
        <translation>标签（CSV）…</translation>
    </message>
    <message>
        <source>Measures as CSV…</source>
        <translation>指标（CSV）…</translation>
    </message>
    <message>
        <source>Confusion as CSV…</source>
        <translation>混淆矩阵（CSV）…</translation>
    </message>
    <message>
        <source>The sample as CSV…</source>
        <translation>样本（CSV）…</translation>
    </message>
    <message>
        <source>Wrote an ELAN file for each session into %1.</source>
        <translation>已将各场次的 ELAN 文件写入 %1。</translation>
    </message>
    <message>
        <source>Labels for ELAN…</source>
        <translation>标签（ELAN）…</translation>
    </message>
    <message>
        <source>Choose an empty folder for the ELAN files</source>
        <translation>为 ELAN 文件选择一个空文件夹</translation>
    </message>
    <message>
        <source>Consensus of the coders</source>
        <translation>编码员的共识</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>Click a count to list its windows. Double-click to open them in Explore.</source>
        <translation>单击计数可列出对应的时间窗。双击可在“探索”中打开。</translation>
    </message>
    <message>
        <source>Against the model</source>
        <translation>与模型比较</translation>
    </message>
    <message>
        <source>Between coders</source>
        <translation>编码员之间</translation>
    </message>
    <message>
        <source>1. Draw a sample</source>
        <translation>1. 抽取样本</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The sample is drawn.</source>
        <translation>样本已抽取。</translation>
    </message>
    <message>
        <source>Draw another</source>
        <extracomment>Draw a sample at random.</extracomment>
        <translation>重新抽取</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>抽取</translation>
    </message>
    <message>
        <source>Analyse the study first, so that there are patterns to check.</source>
        <translation>请先分析研究，才会有可供检验的模式。</translation>
    </message>
    <message>
        <source>The sample has %1 windows, drawn with seed %2.</source>
        <translation>样本含 %1 个时间窗，抽取时的随机种子为 %2。</translation>
    </message>
    <message>
        <source>Drawing another keeps all labels.</source>
        <translation>重新抽取会保留所有标签。</translation>
    </message>
    <message>
        <source>It keeps the predictions of run %1.</source>
        <translation>它保留的是运行 %1 的预测。</translation>
    </message>
    <message>
        <source>An import has replaced the session while it was being recorded.</source>
        <translation>此场次在记录过程中被一次导入替换了。</translation>
    </message>
    <message>
        <source>Record it again under another name.</source>
        <translation>请换一个名称重新记录。</translation>
    </message>
    <message>
        <source>This is not the file that was imported: it has another length.</source>
        <translation>这不是当初导入的文件：其长度不同。</translation>
    </message>
    <message>
        <source>Put the original back, or import the session again.</source>
        <translation>请放回原文件，或重新导入场次。</translation>
    </message>
    <message>
        <source>“%1” was added or changed by another program.</source>
        <translation>“%1”已被其他程序添加或更改。</translation>
    </message>
    <message>
        <source>The run no longer fits its recordings.</source>
        <translation>此运行与其记录已不匹配。</translation>
    </message>
    <message>
        <source>Analyse the study again.</source>
        <translation>请重新分析此研究。</translation>
    </message>
    <message>
        <source>This file lies among the recordings, and would be lost.</source>
        <translation>此文件位于记录之中，覆盖后将会丢失。</translation>
    </message>
    <message>
        <source>A change to this file was cut off, and cannot be undone while it is read-only.</source>
        <translation>对此文件的一次更改被中断，且在只读状态下无法撤销。</translation>
    </message>
    <message>
        <source>Copy it together with “%1” to a place where you may write.</source>
        <translation>请将它与“%1”一起复制到有写入权限的位置。</translation>
    </message>
    <message>
        <source>This file or its folder is read-only.</source>
        <translation>此文件或其所在文件夹为只读。</translation>
    </message>
    <message>
        <source>This file was moved or replaced while it was open.</source>
        <translation>此文件在打开期间被移动或替换。</translation>
    </message>
    <message>
        <source>Open it again.</source>
        <translation>请重新打开。</translation>
    </message>
    <message>
        <source>Another program is using this file.</source>
        <translation>其他程序正在使用此文件。</translation>
    </message>
    <message>
        <source>This file cannot be opened.</source>
        <translation>无法打开此文件。</translation>
    </message>
    <message>
        <source>The disk is full or failing. The file is as it was.</source>
        <translation>磁盘已满或出现故障。文件保持原样。</translation>
    </message>
    <message>
        <source>Another program has changed the project meanwhile.</source>
        <translation>其他程序在此期间更改了项目。</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>请重试。</translation>
    </message>
    <message>
        <source>Beyond this computer, a session is sent only through TLS.</source>
        <translation>向本机以外发送场次时必须使用 TLS。</translation>
    </message>
    <message>
        <source>Give the fingerprint that the receiver shows.</source>
        <translation>请提供接收端显示的指纹。</translation>
    </message>
    <message>
        <source>The folder holds %1 sessions.</source>
        <translation>文件夹中有 %1 个场次。</translation>
    </message>
    <message>
        <source>Name the folder of one of them.</source>
        <translation>请指定其中一个场次的文件夹。</translation>
    </message>
    <message>
        <source>The receiver does not answer.</source>
        <translation>接收端无响应。</translation>
    </message>
    <message>
        <source>What it had acknowledged is saved.</source>
        <translation>它已确认的数据均已保存。</translation>
    </message>
    <message>
        <source>The connection to %1, port %2, failed: %3.</source>
        <translation>连接 %1 的端口 %2 失败：%3。</translation>
    </message>
    <message>
        <source>Start the receiver first, and give its port and any fingerprint.</source>
        <translation>请先启动接收端，并提供其端口和指纹（如有）。</translation>
    </message>
    <message>
        <source>The receiver&apos;s certificate has another fingerprint, so nothing was sent.</source>
        <translation>接收端证书的指纹不符，因此未发送任何数据。</translation>
    </message>
    <message>
        <source>Give the one that the receiver shows.</source>
        <translation>请提供接收端显示的指纹。</translation>
    </message>
    <message>
        <source>What answers on that port is not a MURMR receiver.</source>
        <translation>在该端口响应的不是 MURMR 接收端。</translation>
    </message>
    <message>
        <source>The receiver ended the session at %1.</source>
        <translation>接收端在 %1 结束了场次。</translation>
    </message>
    <message>
        <source>The receiver refused: %1</source>
        <translation>接收端已拒绝：%1</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>连接已断开。</translation>
    </message>
    <message>
        <source>A line is longer than the limit of %1 bytes.</source>
        <translation>某一行的长度超过 %1 字节的上限。</translation>
    </message>
    <message>
        <source>End each message with a line feed.</source>
        <translation>请以换行符结束每条消息。</translation>
    </message>
    <message>
        <source>It sends more than the limit of %1 lines a second.</source>
        <translation>其发送速率超过每秒 %1 行的上限。</translation>
    </message>
    <message>
        <source>Send samples at a lower rate.</source>
        <translation>请降低采样点的发送频率。</translation>
    </message>
    <message>
        <source>It sent data before its welcome.</source>
        <translation>它在收到 welcome 之前就发送了数据。</translation>
    </message>
    <message>
        <source>Send “hello”, answer the pings, and wait for “welcome”.</source>
        <translation>请先发送“hello”，应答 ping，并等待“welcome”。</translation>
    </message>
    <message>
        <source>It did not finish its greeting within %1 s.</source>
        <translation>它未在 %1 秒内完成握手。</translation>
    </message>
    <message>
        <source>It was silent for %1 s.</source>
        <translation>它已有 %1 秒未发送任何内容。</translation>
    </message>
    <message>
        <source>%1 has been left out for %2.</source>
        <translation>%1 未融入互动已有 %2。</translation>
    </message>
    <message>
        <source>%1 has not spoken for %2.</source>
        <translation>%1 未发言已有 %2。</translation>
    </message>
    <message>
        <source>%1 has done most of the talking for %2.</source>
        <translation>%1 主导发言已有 %2。</translation>
    </message>
    <message>
        <source>The group has been split into %1 for %2.</source>
        <translation>小组分成 %1 已有 %2。</translation>
    </message>
    <message>
        <source>The file does not hold both a certificate and its private key.</source>
        <translation>此文件未同时包含证书及其私钥。</translation>
    </message>
    <message>
        <source>Put both into it, as PEM and without a password.</source>
        <translation>请将两者都以 PEM 格式放入其中，且不设密码。</translation>
    </message>
    <message>
        <source>MURMR cannot listen on %1, port %2: %3.</source>
        <translation>MURMR 无法监听 %1 的端口 %2：%3。</translation>
    </message>
    <message>
        <source>Choose another port, or an address of this computer.</source>
        <translation>请选择其他端口，或本机的地址。</translation>
    </message>
    <message>
        <source>“%1” is not an IP address.</source>
        <translation>“%1”不是 IP 地址。</translation>
    </message>
    <message>
        <source>Give one such as 127.0.0.1.</source>
        <translation>请输入类似 127.0.0.1 的地址。</translation>
    </message>
    <message>
        <source>Line %1 was received before.</source>
        <translation>第 %1 行此前已收到。</translation>
    </message>
    <message>
        <source>Go on from the “next” of the welcome.</source>
        <translation>请从 welcome 消息中的“next”处继续。</translation>
    </message>
    <message>
        <source>A person may send at most %1 lines in a session.</source>
        <translation>每位参与者在一个场次中最多可发送 %1 行。</translation>
    </message>
    <message>
        <source>Start another session.</source>
        <translation>请开始新的场次。</translation>
    </message>
    <message>
        <source>Lines that the headset numbered and never sent: %1.</source>
        <translation>头显已编号但从未发送的行：%1。</translation>
    </message>
    <message>
        <source>Have it keep its lines until they are acknowledged.</source>
        <translation>请让头显保留各行，直到收到确认。</translation>
    </message>
    <message>
        <source>Samples that came out of order were dropped: %1.</source>
        <translation>已丢弃乱序到达的采样点：%1。</translation>
    </message>
    <message>
        <source>Stamp them with a clock that never goes back.</source>
        <translation>请使用不会回退的时钟生成时间戳。</translation>
    </message>
    <message>
        <source>“%1” lies in the future.</source>
        <translation>“%1”是未来的时间。</translation>
    </message>
    <message>
        <source>Send seconds, from the clock that answers the pings.</source>
        <translation>请以秒为单位发送，并使用应答 ping 的同一时钟。</translation>
    </message>
    <message>
        <source>“%1” lies over 24 hours from the session&apos;s start.</source>
        <translation>“%1”距场次开始超过 24 小时。</translation>
    </message>
    <message>
        <source>A line is not JSON: %1 at byte %2.</source>
        <translation>某一行不是 JSON：第 %2 字节处出现 %1。</translation>
    </message>
    <message>
        <source>Send one object per line, in UTF-8 and with decimal points.</source>
        <translation>请每行发送一个对象，使用 UTF-8 编码，小数点用“.”。</translation>
    </message>
    <message>
        <source>“%1” is missing, or has a value that cannot be used.</source>
        <translation>“%1”缺失，或其值无法使用。</translation>
    </message>
    <message>
        <source>See the protocol in the manual&apos;s page on live sessions.</source>
        <translation>请参阅手册中实时场次页面的协议说明。</translation>
    </message>
    <message>
        <source>The session already has %1 people, which is the limit.</source>
        <translation>此场次已有 %1 人，已达上限。</translation>
    </message>
    <message>
        <source>The session has more than the limit of %1 boxes and spheres.</source>
        <translation>此场次的长方体和球体超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>Send only those that people work with.</source>
        <translation>请只发送参与者会用到的对象。</translation>
    </message>
    <message>
        <source>OpenSSL could not make a certificate.</source>
        <translation>OpenSSL 无法生成证书。</translation>
    </message>
    <message>
        <source>Give one of your own with --certificate.</source>
        <translation>请用 --certificate 提供您自己的证书。</translation>
    </message>
    <message>
        <source>The certificate cannot be opened: %1.</source>
        <translation>无法打开证书：%1。</translation>
    </message>
    <message>
        <source>The token is wrong.</source>
        <translation>令牌错误。</translation>
    </message>
    <message>
        <source>The receiver speaks version %1 of the protocol.</source>
        <translation>接收端使用的协议版本为 %1。</translation>
    </message>
    <message>
        <source>Update the older side.</source>
        <translation>请更新版本较旧的一端。</translation>
    </message>
    <message>
        <source>The receiver has its limit of %1 connections.</source>
        <translation>接收端已达 %1 个连接的上限。</translation>
    </message>
    <message>
        <source>The receiver is recording another session.</source>
        <translation>接收端正在记录另一个场次。</translation>
    </message>
    <message>
        <source>Give all headsets the same session name, or wait for its end.</source>
        <translation>请为所有头显设置相同的场次名称，或等待该场次结束。</translation>
    </message>
    <message>
        <source>“%1” is already connected.</source>
        <translation>“%1”已连接。</translation>
    </message>
    <message>
        <source>Give each headset a name of its own.</source>
        <translation>请为每台头显设置不同的名称。</translation>
    </message>
    <message>
        <source>A new connection has taken its place.</source>
        <translation>它已被新的连接取代。</translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <translation>%1 已重新连接。</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 已加入。</translation>
    </message>
    <message>
        <source>%1 was dropped. %2</source>
        <translation>%1 已被断开。%2</translation>
    </message>
    <message>
        <source>%1 What arrives is kept until it can be saved.</source>
        <translation>%1收到的数据会暂存，直到可以保存为止。</translation>
    </message>
    <message>
        <source>The patterns come in with the sample. Double-click a cell to say what a coder should see and hear.</source>
        <translation>模式会随样本一起加入。双击单元格可填写编码员应看到和听到的内容。</translation>
    </message>
    <message>
        <source>Coding as %1</source>
        <translation>当前编码员：%1</translation>
    </message>
    <message>
        <source>“%1” is saved. “murmr-cli analyze” gives its final results.</source>
        <translation>“%1”已保存。运行“murmr-cli analyze”可得到最终结果。</translation>
    </message>
    <message>
        <source>Record streamed sessions, and print each window&apos;s results</source>
        <translation>记录实时传输的场次，并输出每个时间窗的结果</translation>
    </message>
    <message>
        <source>The port; 0 picks a free one</source>
        <translation>端口；0 表示自动选择空闲端口</translation>
    </message>
    <message>
        <source>What headsets must give; one is made if it is left out</source>
        <translation>头显必须提供的令牌；省略时自动生成</translation>
    </message>
    <message>
        <source>Also give the patterns of a saved model</source>
        <translation>同时给出已保存模型的模式</translation>
    </message>
    <message>
        <source>Exit after one session</source>
        <translation>一个场次结束后退出</translation>
    </message>
    <message>
        <source>The address, 127.0.0.1 unless given; beyond this computer, TLS is used</source>
        <translation>地址，默认为 127.0.0.1；面向本机以外时使用 TLS</translation>
    </message>
    <message>
        <source>Use TLS on this computer too</source>
        <translation>在本机上也使用 TLS</translation>
    </message>
    <message>
        <source>A certificate and its key as PEM, made if the file is missing</source>
        <translation>PEM 格式的证书及其私钥，文件不存在时自动生成</translation>
    </message>
    <message>
        <source>Stream a recorded session to a receiver, as its headsets would</source>
        <translation>模拟头显，将已记录的场次传输到接收端</translation>
    </message>
    <message>
        <source>The receiver&apos;s port</source>
        <translation>接收端的端口</translation>
    </message>
    <message>
        <source>The receiver&apos;s token</source>
        <translation>接收端的令牌</translation>
    </message>
    <message>
        <source>How many times faster than life</source>
        <translation>相对于实际速度的倍数</translation>
    </message>
    <message>
        <source>The receiver&apos;s address, 127.0.0.1 unless given</source>
        <translation>接收端的地址，默认为 127.0.0.1</translation>
    </message>
    <message>
        <source>Use TLS, and trust only the certificate with this SHA-256</source>
        <translation>使用 TLS，且只信任具有此 SHA-256 指纹的证书</translation>
    </message>
    <message>
        <source>Send microphone levels in place of the speech found in sound files</source>
        <translation>发送麦克风电平，代替从声音文件中检出的语音</translation>
    </message>
    <message>
        <source>Give a number above 0.</source>
        <translation>请输入大于 0 的数。</translation>
    </message>
    <message>
        <source>The receiver has saved “%1”.</source>
        <translation>接收端已保存“%1”。</translation>
    </message>
    <message>
        <source>With this file, the session has more than the limit of %1 files with sound, or of %2 hours of sound.</source>
        <translation>加上此文件后，场次将超过 %1 个含声音文件或 %2 小时声音的上限。</translation>
    </message>
    <message>
        <source>Keep one or two files for each person, cut to the session.</source>
        <translation>请为每位参与者只保留一两个文件，并裁剪到场次范围。</translation>
    </message>
    <message>
        <source>Someone without a microphone seems to talk, and some of that may count as the wearers&apos; speech.</source>
        <translation>似乎有未佩戴麦克风的人在说话，其中一部分可能被计为佩戴者的发言。</translation>
    </message>
    <message>
        <source>The profile has more than the limit of %1 streams.</source>
        <translation>配置文件中的数据流超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>“%1” is none of %2&apos;s sound and video files, and was passed over.</source>
        <translation>“%1”不是 %2 的声音或视频文件，已跳过。</translation>
    </message>
    <message>
        <source>Under “media”, write the file&apos;s name without its folder.</source>
        <translation>请在“media”下填写文件名，不含文件夹。</translation>
    </message>
    <message>
        <source>From %1 s on, the file runs for longer than the limit of 24 hours.</source>
        <translation>从 %1 秒起，文件的时长超过 24 小时的上限。</translation>
    </message>
    <message>
        <source>Check the unit of its times, or cut it to the session.</source>
        <translation>请检查时间单位，或将其裁剪到场次范围。</translation>
    </message>
    <message>
        <source>The file runs for longer than the limit of 24 hours.</source>
        <translation>文件的时长超过 24 小时的上限。</translation>
    </message>
    <message>
        <source>There is not enough memory to read the file.</source>
        <translation>内存不足，无法读取文件。</translation>
    </message>
    <message>
        <source>The session has more than the limit of %L1 recordings and folders, or of %L2 files in all.</source>
        <translation>此场次超过了 %L1 个记录和文件夹，或总计 %L2 个文件的上限。</translation>
    </message>
    <message>
        <source>The folder lies deeper in its session than the limit of %1 levels.</source>
        <translation>此文件夹在场次中的深度超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>Move its files up, or remove the links that run in a circle.</source>
        <translation>请将其文件移到上层，或移除循环的链接。</translation>
    </message>
    <message>
        <source>With this file, the session has more than the limit of %1 objects.</source>
        <translation>加上此文件后，场次中的对象将超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>This is a folder, a pipe or a device.</source>
        <translation>这是文件夹、管道或设备。</translation>
    </message>
    <message>
        <source>Give a file.</source>
        <translation>请指定一个文件。</translation>
    </message>
    <message>
        <source>The file has more than the limit of %L1 lines.</source>
        <translation>文件超过 %L1 行的上限。</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 MB of zero bytes.</source>
        <translation>文件中的零字节超过 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>Check that it is text, and that it was copied whole.</source>
        <translation>请检查它是否为文本，以及是否复制完整。</translation>
    </message>
    <message>
        <source>The XML is nested deeper than the limit of %1 levels.</source>
        <translation>XML 的嵌套深度超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>Copy or export it again.</source>
        <translation>请重新复制或导出。</translation>
    </message>
    <message>
        <source>The picture has more than the limit of %L1 pixels.</source>
        <translation>画面超过 %L1 像素的上限。</translation>
    </message>
    <message>
        <source>The sound is past the limit of %1 channels, or of %L2 to %L3 samples a second.</source>
        <translation>声音超出限制：最多 %1 个声道，每秒 %L2 至 %L3 个采样点。</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>“face_forward” and “face_up” are not two different directions.</source>
        <translation>“face_forward”和“face_up”不是两个不同的方向。</translation>
    </message>
    <message>
        <source>Give both, as in [0, 0, 1] and [0, 1, 0].</source>
        <translation>请同时提供两者，如 [0, 0, 1] 和 [0, 1, 0]。</translation>
    </message>
    <message>
        <source>Waiting for headsets…</source>
        <translation>正在等待头显…</translation>
    </message>
    <message>
        <source>● %1  %2</source>
        <translation>● %1  %2</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Saved. Preparing the report…</source>
        <translation>已保存。正在准备报告…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Address %1</source>
        <translation>地址 %1</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>端口 %1</translation>
    </message>
    <message>
        <source>Token %1</source>
        <translation>令牌 %1</translation>
    </message>
    <message>
        <source>Fingerprint %1</source>
        <translation>指纹 %1</translation>
    </message>
    <message>
        <source>Rehearsal: nothing is kept</source>
        <translation>演练：不保留任何数据</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Mark this moment (M)</source>
        <translation>标记此刻（M）</translation>
    </message>
    <message>
        <source>Stop and open the report</source>
        <translation>停止并打开报告</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>提醒</translation>
    </message>
    <message>
        <source>Tell me when</source>
        <translation>在以下情况提醒我</translation>
    </message>
    <message>
        <source>Someone is left out for</source>
        <translation>有人未融入互动达</translation>
    </message>
    <message>
        <source>Someone is silent for</source>
        <translation>有人未发言达</translation>
    </message>
    <message>
        <source>One person dominates for</source>
        <translation>一人主导发言达</translation>
    </message>
    <message>
        <source>The group is split for</source>
        <translation>小组分化达</translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分钟</translation>
    </message>
    <message>
        <source>Nothing calls for your attention.</source>
        <translation>目前没有需要您留意的情况。</translation>
    </message>
    <message>
        <source>Sociogram of the newest window</source>
        <translation>最新时间窗的社会关系图</translation>
    </message>
    <message>
        <source>The group shows here once two people have joined.</source>
        <translation>有两人加入后，小组将显示在这里。</translation>
    </message>
    <message>
        <source>The first window closes in %1.</source>
        <translation>第一个时间窗将在 %1 后结束。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>provisional until the session ends</source>
        <translation>场次结束前为暂定结果</translation>
    </message>
    <message>
        <source>data from %1 is missing</source>
        <translation>缺少 %1 的数据</translation>
    </message>
    <message>
        <source>Sociogram</source>
        <translation>社会关系图</translation>
    </message>
    <message>
        <source>%1 behind</source>
        <translation>滞后 %1</translation>
    </message>
    <message>
        <source>Streaming</source>
        <translation>传输中</translation>
    </message>
    <message>
        <source>Sends no data</source>
        <translation>未发送数据</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>gaze</source>
        <translation>注视</translation>
    </message>
    <message>
        <source>pose</source>
        <translation>位姿</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>数据流</translation>
    </message>
    <message>
        <source>Those with data in the last seconds</source>
        <translation>最近几秒内有数据的数据流</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>The most that its times may be off by</source>
        <translation>其时间的最大可能误差</translation>
    </message>
    <message>
        <source>±%L1 ms</source>
        <translation>±%L1 毫秒</translation>
    </message>
    <message>
        <source>Lines/s</source>
        <translation>行/秒</translation>
    </message>
    <message>
        <source>Messages per second</source>
        <translation>每秒消息数</translation>
    </message>
    <message>
        <source>Headsets</source>
        <translation>头显</translation>
    </message>
    <message>
        <source>Each headset shows here as it connects. Give it the address, the port and the token above.</source>
        <translation>头显连接后会显示在这里。请在头显上填入上方的地址、端口和令牌。</translation>
    </message>
    <message>
        <source>Receive from headsets</source>
        <translation>从头显接收</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>仅本机</translation>
    </message>
    <message>
        <source>The network, encrypted</source>
        <translation>网络（加密）</translation>
    </message>
    <message>
        <source>Any free one</source>
        <translation>任意空闲端口</translation>
    </message>
    <message>
        <source>Every headset must give it. It is never saved.</source>
        <translation>每台头显都必须提供此令牌。令牌不会被保存。</translation>
    </message>
    <message>
        <source>Listen to</source>
        <translation>监听范围</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>Start listening</source>
        <translation>开始监听</translation>
    </message>
    <message>
        <source>Those of this project</source>
        <translation>本项目的模式</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>From a saved model…</source>
        <translation>来自已保存的模型…</translation>
    </message>
    <message>
        <source>Choose a saved model</source>
        <translation>选择已保存的模型</translation>
    </message>
    <message>
        <source>Choose a project to record into</source>
        <translation>选择用于保存记录的项目</translation>
    </message>
    <message>
        <source>MURMR projects (*.murmr);;All files (*)</source>
        <translation>MURMR 项目 (*.murmr);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Rehearse with a simulated group</source>
        <translation>用模拟小组演练</translation>
    </message>
    <message>
        <source>Rehearse with a recorded session…</source>
        <translation>用已记录的场次演练…</translation>
    </message>
    <message>
        <source>Watch a group as it works</source>
        <translation>实时观察小组协作</translation>
    </message>
    <message>
        <source>Headsets stream to this computer. You see who works with whom, and have the report when you stop.</source>
        <translation>头显将数据传输到本机。您可以看到谁在与谁协作，停止后即可获得报告。</translation>
    </message>
    <message>
        <source>No headsets at hand? A rehearsal changes nothing in your project.</source>
        <translation>手边没有头显？演练不会对您的项目做任何更改。</translation>
    </message>
    <message>
        <source>Choose a session</source>
        <translation>选择场次</translation>
    </message>
    <message>
        <source>Who speaks, and what each pair does, will unfold here.</source>
        <translation>谁在发言、各二人组在做什么，将在这里逐步呈现。</translation>
    </message>
    <message>
        <source>%1, though unlike what the model knows</source>
        <translation>%1，但与模型所知的不相似</translation>
    </message>
    <message>
        <source>Patterns are provisional until the session ends</source>
        <translation>场次结束前，模式均为暂定结果</translation>
    </message>
    <message>
        <source>A stronger colour is a stronger tie, provisional until the session ends</source>
        <translation>颜色越深，联系越强；场次结束前为暂定结果</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a stream of a person</comment>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <comment>a headset</comment>
        <translation>已断开</translation>
    </message>
    <message>
        <source>Confusion</source>
        <comment>the matrix</comment>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>A live session is being recorded. Closing saves it, and ends it for all headsets.</source>
        <translation>正在记录实时场次。关闭会保存该场次，并对所有头显结束它。</translation>
    </message>
    <message>
        <source>The live session cannot be saved at the moment. Closing loses what is unsaved.</source>
        <translation>实时场次目前无法保存。关闭会丢失尚未保存的内容。</translation>
    </message>
    <message>
        <source>The project is being saved again.</source>
        <translation>项目已恢复保存。</translation>
    </message>
    <message>
        <source>This person&apos;s speech comes from a longer file, and counts as missing outside that.</source>
        <translation>此人的语音取自一个更长的文件，该文件之外的时间按缺失处理。</translation>
    </message>
    <message>
        <source>If they are parts of one recording, join them first.</source>
        <translation>如果它们是同一段录音的几个部分，请先将其合并。</translation>
    </message>
    <message>
        <source>The rows leave no gap, so the person counts as speaking throughout.</source>
        <translation>各行之间没有间隔，因此此人被视为一直在说话。</translation>
    </message>
    <message>
        <source>If some of them mark silence, remove those.</source>
        <translation>如果其中有些行表示静默，请将其删除。</translation>
    </message>
    <message>
        <source>Ways of working</source>
        <translation>协作方式</translation>
    </message>
    <message>
        <source>Patterns or phases</source>
        <translation>模式或阶段</translation>
    </message>
    <message>
        <source>Patterns of pairs</source>
        <translation>两人的模式</translation>
    </message>
    <message>
        <source>Phases of groups</source>
        <translation>小组的阶段</translation>
    </message>
    <message>
        <source>Where the default method and the paper&apos;s agree</source>
        <translation>默认方法与论文方法的一致之处</translation>
    </message>
    <message>
        <source>Two methods</source>
        <translation>两种方法</translation>
    </message>
    <message>
        <source>Fitting the model</source>
        <translation>正在拟合模型</translation>
    </message>
    <message>
        <source>%1 times, %2 in all</source>
        <translation>%1 次，共 %2</translation>
    </message>
    <message>
        <source>talk (the shares of speech and of overlap, changes of speaker, and the main speaker&apos;s lead)</source>
        <translation>交谈（发言与重叠的占比、发言人更替以及主要发言人的领先程度）</translation>
    </message>
    <message>
        <source>joint gaze (its share of the time, its fixations and its objects)</source>
        <translation>共同注视（时间占比、注视次数和对象）</translation>
    </message>
    <message>
        <source>distance (its logarithm, and the speed, tempo and direction of its change)</source>
        <translation>距离（其对数，以及变化的速度、节奏和方向）</translation>
    </message>
    <message>
        <source>Every %1 s, each group and each pair was described by indicators of %2, in the same units for the whole study.</source>
        <translation>每隔 %1 秒，用%2的指标描述每个小组和每一对，整个研究使用相同的单位。</translation>
    </message>
    <message>
        <source>Two hidden Markov models with normal emissions gave each group a sequence of phases, and each pair a sequence of patterns whose probabilities depend on the phase. Missing indicators were left out of the likelihood.</source>
        <translation>两个具有正态发射分布的隐马尔可夫模型为每个小组给出阶段序列，并为每一对给出模式序列，模式的概率取决于所处阶段。缺失的指标不计入似然。</translation>
    </message>
    <message>
        <source>The models were fitted by Viterbi training, joining the two most alike states until all lay at least %1 standard deviations apart. The phases, of which there were %2, were then refined by the Baum–Welch algorithm.</source>
        <translation>模型以维特比训练拟合，并不断合并最相似的两个状态，直到所有状态至少相距 %1 个标准差。随后用 Baum–Welch 算法对 %2 个阶段加以细化。</translation>
    </message>
    <message>
        <source>The models were saved from an earlier analysis with %1 patterns, and applied without further fitting.</source>
        <translation>模型保存自此前一次含 %1 个模式的分析，应用时未再拟合。</translation>
    </message>
    <message>
        <source>The data was cut into %1 patterns all the same.</source>
        <translation>数据仍被切分为 %1 个模式。</translation>
    </message>
    <message>
        <source>Fitted on either half of the sessions alone, the patterns agreed with an adjusted Rand index of %1.</source>
        <translation>分别在两半会话上拟合时，所得模式的调整兰德指数为 %1。</translation>
    </message>
    <message>
        <source>The windows were clustered by those components of their summaries that last over time, and a convolutional and recurrent autoencoder was trained to reproduce these clusters, with seed %1. This is not the paper&apos;s method.</source>
        <translation>窗口按其摘要中随时间持续的成分聚类，并以随机种子 %1 训练卷积循环自编码器来重现这些聚类。这不是论文的方法。</translation>
    </message>
    <message>
        <source>A convolutional and recurrent autoencoder embedded the windows in %1 dimensions. It was trained on %L2 windows with seed %3, for %4 epochs on a reconstruction loss and %5 more with a k-means clustering loss of weight %L6.</source>
        <translation>卷积循环自编码器将窗口嵌入 %1 维空间。它以随机种子 %3 在 %L2 个窗口上训练：先以重构损失训练 %4 轮，再加入权重为 %L6 的 k-means 聚类损失训练 %5 轮。</translation>
    </message>
    <message>
        <source>The groups&apos; phases came from MURMR&apos;s hidden Markov model.</source>
        <translation>小组的阶段来自 MURMR 的隐马尔可夫模型。</translation>
    </message>
    <message>
        <source>Version 0.1.0 made this run, and found no phases.</source>
        <translation>此次运行由 0.1.0 版生成，没有阶段。</translation>
    </message>
    <message>
        <source>Analyse the project again.</source>
        <translation>请重新分析该项目。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Weak structure: the data shows no distinct ways of working together, so no finding rests on patterns.</source>
        <translation>结构较弱：数据未呈现不同的协作方式，因此各项发现均不以模式为依据。</translation>
    </message>
    <message>
        <source>The sociograms and the patterns follow the paper “%1”.</source>
        <translation>社会关系图和模式依据论文《%1》。</translation>
    </message>
    <message>
        <source>The sociograms follow the paper “%1”.</source>
        <translation>社会关系图依据论文《%1》。</translation>
    </message>
    <message>
        <source>As in the paper</source>
        <translation>与论文相同</translation>
    </message>
    <message>
        <source>The default method&apos;s patterns (rows) in the paper&apos;s (columns)</source>
        <translation>默认方法的模式（行）在论文方法的模式（列）中的分布</translation>
    </message>
    <message>
        <source>Adjusted Rand index</source>
        <translation>调整兰德指数</translation>
    </message>
    <message>
        <source>Over the whole study, the adjusted Rand index is %L1, where 1 is full agreement and 0 is chance.</source>
        <translation>整个研究的调整兰德指数为 %L1，其中 1 表示完全一致，0 表示随机。</translation>
    </message>
    <message>
        <source>Agreement in each session</source>
        <translation>各会话中的一致程度</translation>
    </message>
    <message>
        <source>How far apart the two most alike patterns are</source>
        <translation>最相似的两个模式相距多远</translation>
    </message>
    <message>
        <source>Standard deviations</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>The two most alike patterns</source>
        <translation>最相似的两个模式</translation>
    </message>
    <message>
        <source>Needed to be distinct</source>
        <translation>区分所需的距离</translation>
    </message>
    <message>
        <source>Each row changes one thing in the paper&apos;s network; a better one separates the summaries of unseen sessions more, and reconstructs them with less error.</source>
        <translation>每一行改变论文网络的一处设置；更好的网络能更好地区分未见会话的摘要，且重构误差更小。</translation>
    </message>
    <message>
        <source>Each row is a pattern of the default method, and says how the paper&apos;s method sorts its windows. The two agree where each row falls mostly in a column of its own.</source>
        <translation>每一行是默认方法的一个模式，显示论文方法如何划分其窗口。若每一行主要落在各自独有的一列，则两种方法一致。</translation>
    </message>
    <message>
        <source>Each cell says how far a feature lies above or below its usual level during a pattern: the study&apos;s level or, under the paper&apos;s method, the pair&apos;s.</source>
        <translation>每一格表示某特征在该模式期间高于或低于其通常水平多少：通常水平指整个研究的水平，在论文方法下则指该对的水平。</translation>
    </message>
    <message>
        <source>The default method takes the largest number at which all patterns are distinct. The paper&apos;s goes by inertia, silhouette and stability.</source>
        <translation>默认方法取所有模式均可区分的最大数目。论文方法依据惯性、轮廓系数和稳定性。</translation>
    </message>
    <message>
        <source>Someone in the group speaks %L1% of the time.</source>
        <translation>%L1% 的时间里小组中有人发言。</translation>
    </message>
    <message>
        <source>Someone in the group speaks %L1% of the time, and another takes over every %L2 s.</source>
        <translation>%L1% 的时间里小组中有人发言，每 %L2 秒换一次发言人。</translation>
    </message>
    <message>
        <source>One of the two speaks %L1% of the time.</source>
        <translation>%L1% 的时间里两人之一在发言。</translation>
    </message>
    <message>
        <source>One of the two speaks %L1% of the time, and they swap turns every %L2 s.</source>
        <translation>%L1% 的时间里两人之一在发言，两人每 %L2 秒轮换一次。</translation>
    </message>
    <message>
        <source>They look at the same thing %L1% of the time.</source>
        <translation>%L1% 的时间里两人看着同一事物。</translation>
    </message>
    <message>
        <source>Any two people look at the same thing %L1% of the time.</source>
        <translation>任意两人有 %L1% 的时间看着同一事物。</translation>
    </message>
    <message>
        <source>They are about %L1 m apart.</source>
        <translation>两人相距约 %L1 米。</translation>
    </message>
    <message>
        <source>People are about %L1 m apart.</source>
        <translation>成员之间相距约 %L1 米。</translation>
    </message>
    <message>
        <source>A typical episode lasts %L1 s.</source>
        <translation>典型片段持续 %L1 秒。</translation>
    </message>
    <message>
        <source>The model is %L1% sure on average.</source>
        <translation>模型的平均把握为 %L1%。</translation>
    </message>
    <message>
        <source>Weak structure: the study shows no distinct ways of working, so its patterns only cut up a continuum.</source>
        <translation>结构较弱：该研究未呈现不同的协作方式，其模式只是对连续变化的切分。</translation>
    </message>
    <message>
        <source>Another number of patterns will not change that. Add sessions or streams, check that the microphones and tracking worked, or describe the study by its sociograms.</source>
        <translation>改变模式数目不会改变这一结论。请添加会话或数据流，检查麦克风和追踪是否正常，或改用社会关系图描述该研究。</translation>
    </message>
    <message>
        <source>%1 of %2 windows get no pattern, as under half of their values are known.</source>
        <translation>%2 个窗口中有 %1 个没有模式，因为其已知值不足一半。</translation>
    </message>
    <message>
        <source>If a stream is missing, set “features” to those that the session has.</source>
        <translation>如果缺少某个数据流，请将“features”设为该会话具备的特征。</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>%1, %L2% sure</source>
        <translation>%1，把握 %L2%</translation>
    </message>
    <message>
        <source>%1 had %2 of the talk.</source>
        <translation>%1 的发言占 %2。</translation>
    </message>
</context>
<context>
    <name>murmr::TimelineCard</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Plot</source>
        <extracomment>Before the choice of the measure to plot.</extracomment>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Plotted measure</source>
        <translation>绘制的指标</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Show the Whole Session</source>
        <translation>显示整个场次</translation>
    </message>
    <message>
        <source>Mark from the Playhead</source>
        <translation>从播放头开始标记</translation>
    </message>
    <message>
        <source>Mark up to the Playhead</source>
        <translation>标记到播放头为止</translation>
    </message>
    <message>
        <source>Clear the Marks</source>
        <translation>清除标记</translation>
    </message>
    <message>
        <source>Write a Note…</source>
        <translation>添加备注…</translation>
    </message>
</context>
<context>
    <name>murmr::TopBar</name>
    <message>
        <source>Simulated study</source>
        <translation>模拟研究</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>The results are from before your changes.</source>
        <translation>这些结果是在您更改之前得出的。</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>只读</translation>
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
        <translation>播放速度</translation>
    </message>
    <message>
        <source>Playback speed ([ and ])</source>
        <translation>播放速度（[ 和 ]）</translation>
    </message>
    <message>
        <source>The playhead, and the length of the session</source>
        <translation>播放头位置和场次时长</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>Loop the Window or Span</source>
        <translation>循环播放时间窗或时段</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
</context>
<context>
    <name>murmr::VideoCard</name>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>Show Everyone&apos;s Video</source>
        <translation>显示所有人的视频</translation>
    </message>
    <message>
        <source>Enlarge a Video</source>
        <translation>放大视频</translation>
    </message>
    <message>
        <source>No video of %1</source>
        <translation>没有 %1 的视频</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>murmr::VideoSource</name>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 缺失。</translation>
    </message>
    <message>
        <source>%1 cannot be played.</source>
        <translation>无法播放 %1。</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>The video is damaged here.</source>
        <translation>视频在此处已损坏。</translation>
    </message>
    <message>
        <source>The video starts at %1.</source>
        <translation>视频从 %1 开始。</translation>
    </message>
    <message>
        <source>The video goes on at %1.</source>
        <translation>视频从 %1 继续。</translation>
    </message>
    <message>
        <source>The video ended at %1.</source>
        <translation>视频已在 %1 结束。</translation>
    </message>
    <message>
        <source>The video ended before the session.</source>
        <translation>视频在场次开始前已结束。</translation>
    </message>
</context>
<context>
    <name>murmr::VideoView</name>
    <message>
        <source>Locate…</source>
        <translation>定位…</translation>
    </message>
    <message>
        <source>Video of %1</source>
        <translation>%1 的视频</translation>
    </message>
    <message>
        <source>No video was recorded.</source>
        <translation>未录制视频。</translation>
    </message>
    <message>
        <source>No sound</source>
        <translation>无声音</translation>
    </message>
    <message>
        <source>%1 ●</source>
        <translation>%1 ●</translation>
    </message>
    <message>
        <source>%1 · speaking</source>
        <translation>%1 · 正在发言</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>定位 %1</translation>
    </message>
</context>
<context>
    <name>murmr::VoicesView</name>
    <message>
        <source>Who speaks</source>
        <translation>谁在发言</translation>
    </message>
    <message>
        <source>This session has sound, but no video. Press Space to listen.</source>
        <translation>此场次有声音，但没有视频。按空格键收听。</translation>
    </message>
    <message>
        <source>This session has no video or sound. Space still plays it in the other views.</source>
        <translation>此场次没有视频和声音。按空格键仍可在其他视图中播放。</translation>
    </message>
</context>
<context>
    <name>murmr::WaveformChart</name>
    <message>
        <source>Waveforms</source>
        <translation>波形</translation>
    </message>
    <message>
        <source>Drag a waveform to move its file. Scroll to zoom. The line below it is the person&apos;s speech.</source>
        <translation>拖动波形可移动对应文件。滚动可缩放。波形下方的线表示该参与者的语音。</translation>
    </message>
    <message>
        <source>This session has no sound.</source>
        <translation>此场次没有声音。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
</context>
<context>
    <name>murmr::WelcomePage</name>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>打开项目…</translation>
    </message>
    <message>
        <source>Try a simulated study</source>
        <translation>试用模拟研究</translation>
    </message>
    <message>
        <source>Drop a folder of recordings here</source>
        <translation>将记录文件夹拖到这里</translation>
    </message>
    <message>
        <source>MURMR shows who worked with whom, when, and what that looked like.</source>
        <translation>MURMR 呈现谁在何时与谁协作，以及当时的情形。</translation>
    </message>
    <message>
        <source>Explore a study</source>
        <translation>探索研究</translation>
    </message>
    <message>
        <source>A folder for each session, and in it one for each person, with any of speech, gaze, pose, sound and video.</source>
        <translation>每个场次一个文件夹，其中每位参与者一个文件夹，可包含语音、注视、位姿、声音和视频中的任意几种。</translation>
    </message>
    <message>
        <source>Label video</source>
        <translation>标注视频</translation>
    </message>
    <message>
        <source>Were you sent a coder pack? Watch its clips, and press a key for each.</source>
        <translation>收到了编码包？观看其中的片段，并逐个按键标注。</translation>
    </message>
    <message>
        <source>Open a coder pack…</source>
        <translation>打开编码包…</translation>
    </message>
    <message>
        <source>Debrief a group</source>
        <translation>小组复盘</translation>
    </message>
    <message>
        <source>Turn the folder of one session into a report to talk over.</source>
        <translation>将一个场次的文件夹生成可供讨论的报告。</translation>
    </message>
    <message>
        <source>Choose a session…</source>
        <translation>选择场次…</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Watch one live</source>
        <translation>实时观察</translation>
    </message>
</context>
<context>
    <name>murmr::WindowList</name>
    <message>
        <source>Window</source>
        <translation>时间窗</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>裁定</translation>
    </message>
    <message>
        <source>Open in Explore</source>
        <translation>在“探索”中打开</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <translation>%1（“%2”）</translation>
    </message>
</context>
<context>
    <name>murmr::live::Monitor</name>
    <message>
        <source>“%1” is saved, but was not analysed. The Study workspace says what it lacks.</source>
        <translation>“%1”已保存，但未分析。所缺内容见“研究”工作区。</translation>
    </message>
    <message>
        <source>Marked live at %1</source>
        <translation>实时标记于 %1</translation>
    </message>
    <message>
        <source>Mark a moment</source>
        <translation>标记时刻</translation>
    </message>
</context>
<context>
    <name>murmr::report::ReportForm</name>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>报告对象</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The language of the report</source>
        <translation>报告的语言</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>A title of your own</source>
        <translation>自定义标题</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Notes for the first page</source>
        <translation>首页的备注</translation>
    </message>
    <message>
        <source>Pseudonyms</source>
        <translation>化名</translation>
    </message>
    <message>
        <source>Holds for everything that you save or export here.</source>
        <translation>适用于在此保存或导出的所有内容。</translation>
    </message>
    <message>
        <source>After the first page</source>
        <translation>首页之后的内容</translation>
    </message>
    <message>
        <source>Pseudonyms, and no stills</source>
        <translation>使用化名，不含视频截图</translation>
    </message>
</context>
<context>
    <name>murmr::report::ReportPage</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>另存为 PDF…</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>另存为 HTML…</translation>
    </message>
    <message>
        <source>As PDF…</source>
        <translation>PDF 格式…</translation>
    </message>
    <message>
        <source>As HTML…</source>
        <translation>HTML 格式…</translation>
    </message>
    <message>
        <source>Everything…</source>
        <translation>全部…</translation>
    </message>
    <message>
        <source>Tables as CSV, with a Dictionary…</source>
        <translation>表格（CSV，附数据字典）…</translation>
    </message>
    <message>
        <source>Graphs as GraphML and GEXF…</source>
        <translation>网络图（GraphML 和 GEXF）…</translation>
    </message>
    <message>
        <source>ELAN Files…</source>
        <translation>ELAN 文件…</translation>
    </message>
    <message>
        <source>Speech as RTTM…</source>
        <translation>语音（RTTM）…</translation>
    </message>
    <message>
        <source>Figures as SVG…</source>
        <translation>图表（SVG）…</translation>
    </message>
    <message>
        <source>All sessions&apos; reports</source>
        <translation>所有场次的报告</translation>
    </message>
    <message>
        <source>Export data</source>
        <translation>导出数据</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Debrief</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Drop a session&apos;s folder here to get its report. It is not added to the project.</source>
        <translation>将场次文件夹拖到这里即可获得报告。该场次不会被添加到项目中。</translation>
    </message>
    <message>
        <source>Session: %1</source>
        <translation>场次：%1</translation>
    </message>
    <message>
        <source>The whole study</source>
        <translation>整个研究</translation>
    </message>
    <message>
        <source>Debrief: %1</source>
        <translation>复盘：%1</translation>
    </message>
    <message>
        <source>Drop a session&apos;s folder here, or analyse a project, to see a report.</source>
        <translation>将场次文件夹拖到这里，或分析一个项目，即可查看报告。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>正在写入…</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Choose where to put the reports</source>
        <translation>选择报告的保存位置</translation>
    </message>
    <message>
        <source>Session reports</source>
        <translation>场次报告</translation>
    </message>
    <message>
        <source>Choose where to put the export</source>
        <translation>选择导出位置</translation>
    </message>
    <message>
        <source>MURMR export</source>
        <translation>MURMR 导出</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>已导出到 %1。</translation>
    </message>
    <message>
        <source>Choose a session</source>
        <translation>选择场次</translation>
    </message>
    <message>
        <source>Reading and analysing the session…</source>
        <translation>正在读取并分析场次…</translation>
    </message>
</context>
</TS>
