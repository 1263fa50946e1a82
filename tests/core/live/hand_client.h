#pragma once

#include "core/live/line.h"
#include "core/live/protocol.h"

#include <QJsonDocument>
#include <QTcpSocket>
#include <QTest>

namespace murmr::test {

inline constexpr const char* liveToken = "sésame";

/// A headset that sends what the test says, and answers pings by itself.
class HandClient : public QObject {
public:
    explicit HandClient(std::uint16_t port) {
        connect(&socket, &QTcpSocket::readyRead, this, [this] {
            while (socket.canReadLine()) {
                take(QJsonDocument::fromJson(socket.readLine()).object());
            }
        });
        socket.connectToHost(QHostAddress::LocalHost, port);
        socket.waitForConnected();
        socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
    }

    /// Says hello, on session time unless `extras` say otherwise. False if it is not welcomed.
    bool join(const QString& person, const QJsonObject& extras = {}) {
        QJsonObject hello{{"type", "hello"}, {"version", 1},     {"token", liveToken},
                          {"session", "s"},  {"person", person}, {"session_time", true}};
        for (const QString& key : extras.keys()) {
            hello[key] = extras[key];
        }
        send(hello);
        return QTest::qWaitFor([&] { return has("welcome") || has("error") || has("end"); }) &&
               has("welcome");
    }

    void send(const QJsonObject& message) {
        socket.write(live::bytesOf(message));
        socket.flush();
    }

    /// Accounts for the span, and ticks at its end.
    void speak(double start, double end, bool isOn = true) {
        send({{"type", "speech"}, {"start", start}, {"end", end}, {"on", isOn}});
        send({{"type", "tick"}, {"t", end}});
    }

    bool has(const QString& type) const { return last.contains(type); }
    /// Why it was dropped, or nothing if it is not within a while.
    QString reason() {
        return QTest::qWaitFor([&] { return has("error"); }, 20'000) ? last["error"]["reason"].toString()
                                                                     : QString();
    }
    double now() const { return toSeconds(live::steadyNow()) + skew; }

    QTcpSocket socket;
    /// The newest message of each type.
    std::map<QString, QJsonObject> last;
    /// What its clock is ahead by, in seconds.
    double skew = 0;
    bool answersPings = true;

private:
    void take(const QJsonObject& message) {
        last[message["type"].toString()] = message;
        if (message["type"] == "ping" && answersPings) {
            send({{"type", "pong"}, {"id", message["id"]}, {"t", now()}});
        }
    }
};

} // namespace murmr::test
