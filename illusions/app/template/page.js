// The page's own care of its kernel: a banner while it is out of reach, a reload once it is gone.
{
  const banner = document.getElementById("offline");
  const config = () => JSON.parse(document.getElementById("jupyter-config-data").textContent);
  let leaving = false;
  let watch;

  async function look() {
    const { baseUrl, kernelId } = config();
    const answer = await fetch(`${baseUrl}api/kernels/${kernelId}`).catch(() => null);
    if (answer?.status === 404 && !leaving && !document.hidden) location.reload();
  }

  addEventListener("beforeunload", () => { leaving = true; });
  addEventListener("illusions:connection", ({ detail }) => {
    clearInterval(watch);
    banner.hidden = detail === "connected" || leaving;
    if (!banner.hidden) watch = setInterval(look, 1000);
  });
  // A page that comes back from the browser's cache has shut its kernel down.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
