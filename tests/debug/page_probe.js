// Runs after the page's own script. It works the controls, reads the pixels, and writes a line for each thing it finds.
{
  const report = [];
  const pixels = () => {
    const bytes = new Uint8Array(canvas.width * canvas.height * 4);
    gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return new Uint32Array(bytes.buffer);
  };
  const changes = (least, act) => {
    const before = pixels();
    act();
    return pixels().filter((pixel, i) => pixel !== before[i]).length >= least;
  };

  for (const label of document.querySelectorAll("#layers label")) {
    if (changes(20, () => label.firstChild.click())) report.push("shows: " + label.textContent);
  }
  if (changes(20, () => { $("#depth").value = 1; $("#depth").dispatchEvent(new Event("input")); })) report.push("shows: tree boxes");
  if (changes(2000, () => canvas.dispatchEvent(new PointerEvent("pointermove", {buttons: 1, movementX: 90})))) report.push("turns");
  if (changes(2000, () => canvas.dispatchEvent(new WheelEvent("wheel", {deltaY: -1})))) report.push("zooms");
  if (changes(2000, () => { data.surfaces.forEach(layer => layer.box.checked = false); draw(); })) report.push("shows: surfaces");

  document.querySelectorAll("#surfaces label").forEach(label => report.push("label: " + label.textContent));
  document.querySelectorAll("#faults button").forEach(button => report.push("fault: " + button.textContent));
  report.push("title: " + document.title, "images: " + document.images.length, "errors: " + gl.getError(),
              "triangles: " + data.surfaces.reduce((sum, layer) => sum + layer.count / 3, 0));
  document.body.appendChild(document.createElement("pre")).textContent = `report\n${report.join("\n")}\n`;
}
