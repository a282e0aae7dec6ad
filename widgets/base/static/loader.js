// All that each panel carries. The real script, panel.js, comes once with the assets.
async function render(context) {
  const assets = await context.model.widget_manager.get_model(context.model.get("_assets_id"));
  assets.panelScript ??= import(URL.createObjectURL(new Blob([assets.get("script")], { type: "text/javascript" })));
  const { render } = await assets.panelScript;
  if (!context.signal.aborted) render(context, assets);
}

export default { render };
