// Draws the map, and turns a click on it into metres.

const COLOURS = { place: "#1a8a45", room: "#9052c9", thing: "#b87000" };
const LEAST_SPAN_M = 6;

export class MapView {
  constructor(canvas, onClick) {
    this.canvas = canvas;
    this.floor = null;
    this.edition = null;
    this.view = null;
    canvas.addEventListener("click", (event) => {
      if (!this.view) return;
      const { west, north, span } = this.view;
      const scale = span / canvas.clientWidth;
      onClick(west + event.offsetX * scale, north - event.offsetY * scale);
    });
  }

  draw({ body, map, path, labels }) {
    if (map && map.edition !== this.edition) this.load(map);
    if (!body) return;
    const [x, y, yaw] = body.pose;
    this.frame(x, y);
    const { canvas, view } = this;
    canvas.width = canvas.height = canvas.clientWidth * devicePixelRatio;
    const pen = canvas.getContext("2d");
    const scale = canvas.width / view.span, unit = devicePixelRatio;
    const at = (east, north) => [(east - view.west) * scale, (view.north - north) * scale];
    const line = (points, colour, width) => {
      pen.beginPath();
      points.forEach((point) => pen.lineTo(...at(...point)));
      Object.assign(pen, { strokeStyle: colour, lineWidth: width * unit });
      pen.stroke();
    };
    const dot = (point, colour, radius) => {
      pen.beginPath();
      pen.arc(...at(...point), radius * unit, 0, 2 * Math.PI);
      pen.fillStyle = colour;
      pen.fill();
    };
    for (let step = 0; step <= view.span; step++) {
      const east = Math.ceil(view.west) + step, north = Math.floor(view.north) - step;
      line([[east, view.north], [east, view.north - view.span]], "#8882", 1);
      line([[view.west, north], [view.west + view.span, north]], "#8882", 1);
    }
    if (this.floor) {
      const { image, west_m, south_m, width_m, height_m } = this.floor;
      pen.imageSmoothingEnabled = false;
      pen.drawImage(image, ...at(west_m, south_m + height_m), width_m * scale, height_m * scale);
    }
    if (body.moving) line(path, "#2a72e8", 2);
    if (body.goal_m) dot(body.goal_m, "#d3222a", 6);
    Object.assign(pen, { font: `${13 * unit}px system-ui`, textAlign: "center" });
    for (const { kind, name, x_m, y_m } of labels) {
      dot([x_m, y_m], COLOURS[kind], 3);
      const [left, top] = at(x_m, y_m);
      pen.fillText(name, left, top + 22 * unit);
    }
    const nose = (18 * unit) / scale;
    dot([x, y], "#2a72e8", 9);
    line([[x, y], [x + nose * Math.cos(yaw), y + nose * Math.sin(yaw)]], "#2a72e8", 4);
  }

  load(map) {
    this.edition = map.edition;
    const image = new Image();
    image.onload = () => { this.floor = { image, ...map }; };
    image.src = `/map.png?${map.edition}`;
  }

  // In whole metres, so that the map seldom shifts under a finger.
  frame(x, y) {
    const { west_m = x, south_m = y, width_m = 0, height_m = 0 } = this.floor ?? {};
    const west = Math.floor(Math.min(west_m, x - 1)), east = Math.ceil(Math.max(west_m + width_m, x + 1));
    const south = Math.floor(Math.min(south_m, y - 1)), north = Math.ceil(Math.max(south_m + height_m, y + 1));
    const span = Math.max(east - west, north - south, LEAST_SPAN_M);
    this.view = { west: (west + east - span) / 2, north: (south + north + span) / 2, span };
  }
}
