#include "core/temporal/paper/network_loader.h"

#include "core/base/parallel.h"
#include "core/base/problem.h"
#include "core/base/text.h"

#include <QDir>
#include <QLibrary>

#include <future>

namespace murmr {
namespace {

using NetworkFactory = decltype(&murmrCreateNetwork);

NetworkFactory loadNetworkModule(const QString& path) {
    QLibrary module(path);
    module.setLoadHints(QLibrary::PreventUnloadHint);
    const QFunctionPointer entry = module.resolve("murmrCreateNetwork");
    if (entry == nullptr) {
        throw InputError({Text::tr("The part of MURMR that finds patterns could not be loaded: %1")
                              .arg(module.errorString()),
                          Text::tr("Build or install MURMR again."), path});
    }
    return reinterpret_cast<NetworkFactory>(entry);
}

const std::shared_future<NetworkFactory>& networkModule() {
    static const std::shared_future<NetworkFactory> loading = [] {
        // A program that exited in mid-load would destroy libtorch's statics while they are being built.
        qAddPostRoutine([] { networkModule().wait(); });
        const QString path =
            QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/murmr_network");
        return std::async(std::launch::async, loadNetworkModule, path);
    }();
    return loading;
}

} // namespace

void preloadNetwork() {
    networkModule();
}

std::unique_ptr<Network> createNetwork(NetworkOptions options, const Job& job) {
    while (networkModule().wait_for(20ms) != std::future_status::ready) {
        job.checkpoint();
    }
    options.parallelFor = parallelFor;
    return std::unique_ptr<Network>(networkModule().get()(options));
}

} // namespace murmr
