#include "core/live/receiver.h"

#include "core/base/failure.h"
#include "core/live/server.h"

namespace murmr::live {

Receiver::Receiver(ReceiverOptions options, QObject* parent)
    : QThread(parent), m_options(std::move(options)) {}

Receiver::~Receiver() {
    requestInterruption();
    quit();
    wait();
}

void Receiver::run() {
    try {
        Server server(m_options, *this);
        exec();
        server.stop();
    } catch (...) {
        Q_EMIT failed(explanationOf(std::current_exception()));
    }
}

} // namespace murmr::live
