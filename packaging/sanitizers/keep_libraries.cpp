// What an unloaded library still held looks like a leak, with a stack that no suppression can name.
// Qt unloads the OpenGL driver as it ends, so here no library is ever unloaded.
extern "C" int dlclose(void* /*library*/) noexcept {
    return 0;
}
