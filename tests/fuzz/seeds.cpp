#include "tests/core/import/xdf_bytes.h"
#include "tests/fuzz/targets.h"

namespace murmr::fuzz {
namespace {

/// Twelve rows, in which %1 counts up.
QByteArray seedTable(const char* header, const QString& row) {
    QByteArray text = QByteArray(header) + '\n';
    for (int index = 0; index < 12; ++index) {
        text += row.arg(index + 10).toUtf8() + '\n';
    }
    return text;
}

QByteArray raysSeed(int side) {
    return seedTable("time_ms,origin_x,origin_y,origin_z,direction_x,direction_y,direction_z",
                     QStringLiteral("%3,%1,1,0,%2,0,1").arg(side).arg(-side));
}

constexpr const char* objectsSeed = "time,object,shape,x,y,z,size,qx,qy,qz,qw\n0,Cube,box,0,1,1,0.5,0,0,0,1\n"
                                    "2,Cube,box,1,1,1,0.5,0,1,0,0\n0,Ball,sphere,0,1,3,1,,,,\n";
constexpr const char* rttmSeed =
    ";; comment\nSPEAKER group 1 0.5 2.25 <NA> <NA> A <NA> <NA>\n"
    "SPEAKER group 1 3 1 <NA> <NA> B 0.9 <NA>\nSPEAKER other 1 3 1 <NA> <NA> C\n";
constexpr const char* sessionJsonSeed =
    R"({"name": "g", "start": 0, "end": 30.5, "head_as_gaze": true, "speakers": {"S0": "A", "e": {"person": "B",
        "stream": "gaze"}, "x": null}, "people": {"B": {"offset": 1.25, "drift_ppm": 40, "media": {"v.mp4": 3.5,
        "a.wav": {"offset": 1}}, "transform": {"yaw": 180, "x": 0, "z": 2}}}})";

constexpr const char* liveSeed = R"({"type":"hello","person":"A","session_time":true,"head_rays":false}
{"type":"pose","seq":1,"t":1,"position":[0.4,1.6,2],"rotation":[0,0.38,0,0.92]}
{"type":"ray","t":1.1,"origin":[0,1,0],"direction":[0,0,2]}
{"type":"look","t":1.1,"object":"Cube"}
{"type":"look","t":1.2,"lost":true}
{"type":"gaze","start":2,"end":3,"object":"Ball"}
{"type":"levels","t":0.5,"db":[-40,-30.5]}
{"type":"speech","start":1,"end":2,"on":false}
{"type":"speech","start":2,"end":4}
{"type":"object","t":0,"name":"Cube","centre":[0,1,1],"size":[1,1,1]}
{"type":"tick","t":4}
{"type":"bye","seq":20,"end":5})";

QByteArrayList tableSeeds() {
    return {"speech\nstart,end\n1,2.5\n2,4\n\n# note\n9,8\nTotal,3\n",
            "speech\nTitle\r\nspeaker;start;duration\r\n;s;ms\r\n\"A \"\"x\"\"\";1,5;2.000,5\r\nB;3;4",
            "gaze\nstart\tend\tobject\n0:01.5\t0:02\tCube(Clone)\n0:03\t0:04\tNA\n",
            "gaze\n" + seedTable("time,object,valid", "6/13/2021 8:10:%1 PM,Cube,true"),
            "gaze\n" + raysSeed(1),
            "pose\n" + seedTable("time,x,y,z", "%1,5,0,31,1,62,0,4"),
            "pose\n" + seedTable("time,x,y,z,qx,qy,qz,qw", "16000000000%1,1,1.6,%1,0,0,0,1") +
                "1600000000030,0,0,NaN,0,1,0,0\n",
            "pose\n" + seedTable("time|x (mm)|y|z|rx|ry|rz", "2021-06-03T20:10:%1.5+02:00|1|2|3|0|%1|0"),
            "log\n" + seedTable("time,head position,head rotation", "%1,(1, 2, 3),\"(0, 0, 0, 1)\""),
            QByteArray("objects\n") + objectsSeed,
            "objects\nobject,min_x,min_y,min_z,max_x,max_y,max_z\nCube,0,0,0,1,1,1\n"};
}

constexpr const char* textGridSeed =
    "File type = \"ooTextFile\"\nObject class = \"TextGrid\"\nxmin = 0\nxmax = 9\ntiers? <exists>\nsize = 2\n"
    "item [1]:\n\"IntervalTier\" \"A\" 0 9 3 ! comment\n0 1 \"\" 1 2.5 \"a \"\"b\"\"\" 2.5 9 \"(.)\"\n"
    "\"TextTier\" \"points\" 0 9 1 4 \"x\"\n";
constexpr const char* elanSeed =
    R"(<ANNOTATION_DOCUMENT><HEADER TIME_UNITS="milliseconds"/><TIME_SLOT TIME_SLOT_ID="a" TIME_VALUE="100"/>
<TIME_SLOT TIME_SLOT_ID="b"/><TIME_SLOT TIME_SLOT_ID="c" TIME_VALUE="900"/><TIER TIER_ID="A" PARTICIPANT="A">
<ALIGNABLE_ANNOTATION ANNOTATION_ID="1" TIME_SLOT_REF1="a" TIME_SLOT_REF2="b"><ANNOTATION_VALUE>a &amp; b</ANNOTATION_VALUE>
</ALIGNABLE_ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="2" TIME_SLOT_REF1="b" TIME_SLOT_REF2="c"/></TIER>
<TIER TIER_ID="gaze"><REF_ANNOTATION ANNOTATION_ID="3" ANNOTATION_REF="1"/></TIER></ANNOTATION_DOCUMENT>)";

} // namespace

QByteArrayList seedsOf(const QString& parser) {
    const QByteArray pose = seedTable("time,x,y,z,qx,qy,qz,qw", "0.%1,1,1.6,0,0,0,0,1");
    const QByteArrayList session{
        pose, raysSeed(1), "start,end\n1,20\n", pose, seedTable("time,x,y,z", "%1,0,1,2"), raysSeed(-1)};
    const std::map<QString, QByteArrayList> seeds{
        {"table", tableSeeds()},
        {"times",
         {"\1"
          "12.5\n1e3\n−4\n(2)\n1 234,5\nNaN\n1:02.5\n23:59:59\n0:00:01\n8:10:02 PM",
          "\4"
          "1622750000123456789\n637583472020000000.5",
          "\7"
          "44350.84",
          "\1"
          "2021-06-03T20:10:02,5Z\n6/6/2021 8:10:02 PM\n13/6/21 20:10:02\n3 Jun 2021 1:2:3 +0200"}},
        {"rttm", {rttmSeed}},
        {"live", {liveSeed}},
        {"text_grid", {textGridSeed}},
        {"elan", {elanSeed}},
        {"label_track", {"0.5\t1,5\tA\n\\\t100\t200\n2\t3e0\t\"[laughs]\"\n4\t5\n"}},
        {"xdf", {"XDF:" + test::xdfPositions(1, "Ann_head", "Pos") + test::xdfGazeMarkers()}},
        {"session_json", {sessionJsonSeed}},
        {"profile",
         {R"({"time_unit": "ms", "length_unit": "mm", "axes": ["right", "up", "back"], "streams": [{"kind": "pose", "columns":
              {"time": "t", "position": "*", "quaternion": "*", "valid": "v"}, "valid_values": ["OK", 1], "face_forward": [0, 0, 1], "face_up": [0, 1, 0]}]})",
          R"({"streams": [{"kind": "rays", "columns": {"time": "t", "yaw": "x", "pitch": "y"}, "head_relative": true},
              {"kind": "labels", "columns": {"start": "t", "end": "u", "tier": "n"}}, {"kind": "objects", "columns":
              {"object": "n", "position": "*", "radius": "w"}, "optional_columns": {"valid": ["u", "v"]}, "valid_from": 2}]})"}},
        {"labels",
         {"coder,session,a,b,start,end,label,comment\nAnn,g,A,B,15,47,'=x,\"a\nb\"\nBen,g,A,B,0:31,63.5,,"}},
        {"session",
         {session.join(fileSeparator),
          (session + QByteArrayList{rttmSeed, objectsSeed, sessionJsonSeed}).join(fileSeparator)}}};
    return seeds.at(parser);
}

} // namespace murmr::fuzz
