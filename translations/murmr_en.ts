<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>murmr::MainWindow</name>
    <message numerus="yes">
        <source>%Ln session(s) could not be analysed.</source>
        <translation>
            <numerusform>%Ln session could not be analysed.</numerusform>
            <numerusform>%Ln sessions could not be analysed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>murmr::Text</name>
    <message numerus="yes">
        <source>%Ln session(s) imported.</source>
        <translation>
            <numerusform>%Ln session imported.</numerusform>
            <numerusform>%Ln sessions imported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln session(s) analysed.</source>
        <translation>
            <numerusform>%Ln session analysed.</numerusform>
            <numerusform>%Ln sessions analysed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pattern(s) in %L1 windows.</source>
        <translation>
            <numerusform>%Ln pattern in %L1 windows.</numerusform>
            <numerusform>%Ln patterns in %L1 windows.</numerusform>
        </translation>
    </message>
</context>
</TS>
