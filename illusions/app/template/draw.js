// An extension to Voila's script. It puts each widget into its slot once the kernel has sent them
// all, however long that takes, and tells page.js how that goes.
{
  const tell = (name, detail) => dispatchEvent(new CustomEvent(`illusions:${name}`, { detail }));

  async function draw(manager) {
    let changedMeanwhile = false;
    const listen = (_, { msg }) => { changedMeanwhile ||= msg.content.data?.method === "update"; };
    manager.kernel.anyMessage.connect(listen);
    if (!manager.restoredStatus) await new Promise((resolve) => manager.restored.connect(resolve));
    manager.kernel.anyMessage.disconnect(listen);

    for (const slot of document.querySelectorAll("[data-widget]")) {
      const { luminoWidget } = await manager.create_view(await manager.get_model(slot.dataset.widget));
      luminoWidget.constructor.attach(luminoWidget, slot);
    }
    tell("drawn");
    // The manager loses a change that arrives while it is still building the widget.
    for (const id of changedMeanwhile ? manager.registeredModels : []) {
      if (manager.has_model(id)) (await manager.get_model(id)).comm?.send({ method: "request_state" });
    }
  }

  async function activate(app) {
    await app.started;
    if (!app.widgetManager) return tell("fault", "its kernel could not be found");
    tell("kernel", app.widgetManager.kernel);
    await draw(app.widgetManager).catch((error) => tell("fault", `a widget failed (${error})`));
  }

  // `activate` must return at once, since the app has not started until it does.
  const plugin = { id: "illusions:draw", autoStart: true, activate: (app) => void activate(app) };
  (window._JUPYTERLAB ??= {}).illusions = { init() {}, get: async () => () => plugin };
}
