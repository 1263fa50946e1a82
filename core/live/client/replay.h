#pragma once

#include "core/import/import.h"
#include "core/live/protocol.h"

namespace murmr::live {

struct ReplayOptions {
    QString address = "127.0.0.1";
    std::uint16_t port = usualPort;
    QString token;
    /// That of the receiver's certificate. It turns TLS on, and is needed beyond loopback.
    QString fingerprint;
    /// Seconds of the session per second, as far as the receiver keeps up.
    double speed = 1;
    /// Sound files go as levels, and the receiver finds the speech in them.
    bool sendsLevels = false;
    /// For how long to try again after a connection is lost.
    Time patience = 10s;
};

/// Streams the session as its headsets would have, one connection per person, and returns once the receiver
/// has saved it all, with the name that it got there. Throws InputError if the receiver refuses, stops or
/// stays away.
QString replay(const ImportedSession& session, const ReplayOptions& options, const Job& job = Job());

/// Reads the one session at `folder` as the import does.
ImportedSession readForReplay(const QString& folder, const ImportOptions& options, const Job& job);

} // namespace murmr::live
