// The kinds of WebGL object that the page uses.

/** @typedef {WebGL2RenderingContext} Gl */

/** An array with four floats in each row, which a shader reads by index. */
export class Table {
  /**
   * @param {Gl} gl
   * @param {Float32Array} floats
   */
  constructor(gl, floats) {
    this.gl = gl;
    this.texture = gl.createTexture();
    this.fill(floats);
  }

  /** @param {ArrayLike<number>} floats */
  fill(floats) {
    const {gl} = this;
    const width = Math.ceil(Math.sqrt(floats.length / 4)) || 1;
    const square = new Float32Array(4 * width * width);
    square.set(floats);
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, width, width, 0, gl.RGBA, gl.FLOAT, square);
    readByIndex(gl);
  }
}

/** An array of whole numbers, which a shader reads by index. */
export class IntegerTable {
  /**
   * @param {Gl} gl
   * @param {Uint8Array | Uint16Array} numbers
   */
  constructor(gl, numbers) {
    const width = Math.ceil(Math.sqrt(numbers.length));
    if (width > gl.getParameter(gl.MAX_TEXTURE_SIZE)) throw new Error(`It has no textures of ${width} by ${width}.`);
    const isWide = numbers instanceof Uint16Array;
    const square = isWide ? new Uint16Array(width * width) : new Uint8Array(width * width);
    square.set(numbers);
    this.texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
    const [format, type] = isWide ? [gl.R16UI, gl.UNSIGNED_SHORT] : [gl.R8UI, gl.UNSIGNED_BYTE];
    gl.texImage2D(gl.TEXTURE_2D, 0, format, width, width, 0, gl.RED_INTEGER, type, square);
    readByIndex(gl);
  }
}

/** @param {Gl} gl */
function readByIndex(gl) {
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
}

/** @typedef {Record<string, number | number[] | Table | IntegerTable>} Uniforms */

export class Program {
  /** @type {Map<string, WebGLUniformLocation | null>} */
  #locations = new Map();
  /** @type {Map<string, number>} */
  #units = new Map();

  /**
   * @param {Gl} gl
   * @param {{vertex: string, fragment: string}} sources
   */
  constructor(gl, {vertex, fragment}) {
    this.gl = gl;
    this.program = gl.createProgram();
    let log = "";
    for (const [kind, source] of new Map([[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, fragment]])) {
      const shader = gl.createShader(kind);
      if (!shader) return;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(this.program, shader);
      log += gl.getShaderInfoLog(shader);
    }
    gl.linkProgram(this.program);
    if (!gl.getProgramParameter(this.program, gl.LINK_STATUS) && !gl.isContextLost())
      throw new Error(log + gl.getProgramInfoLog(this.program));
  }

  /** @type {(vertexCount: number, uniforms: Uniforms) => void} */
  drawTriangles(vertexCount, uniforms) {
    this.use(uniforms);
    this.gl.drawArrays(this.gl.TRIANGLES, 0, vertexCount);
  }

  /**
   * What is set stays so until a table is filled, or another program is used.
   * @param {Uniforms} uniforms
   */
  use(uniforms) {
    const {gl} = this;
    gl.useProgram(this.program);
    for (const [name, value] of Object.entries(uniforms)) {
      if (!this.#locations.has(name)) this.#locations.set(name, gl.getUniformLocation(this.program, name));
      const location = this.#locations.get(name) ?? null;
      if (value instanceof Table || value instanceof IntegerTable) {
        const unit = this.#units.get(name) ?? this.#units.size;
        this.#units.set(name, unit);
        gl.activeTexture(gl.TEXTURE0 + unit);
        gl.bindTexture(gl.TEXTURE_2D, value.texture);
        gl.uniform1i(location, unit);
      } else if (typeof value === "number") gl.uniform1f(location, value);
      else if (value.length === 2) gl.uniform2fv(location, value);
      else if (value.length === 3) gl.uniform3fv(location, value);
      else if (value.length === 4) gl.uniform4fv(location, value);
      else gl.uniformMatrix3fv(location, false, value);
    }
  }
}
