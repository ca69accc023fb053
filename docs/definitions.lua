---@meta
-- The language of sumi 0.2.0, for the Lua language server. This file is generated.

---A number, vector or colour that may be known only when it is drawn.
---@class sumi.Value
---@field x sumi.Value
---@field y sumi.Value
---@field z sumi.Value
---@field w sumi.Value
---@field [string|integer] sumi.Value Any swizzle of xyzw or rgba.
---@operator add: sumi.Value
---@operator sub: sumi.Value
---@operator mul: sumi.Value
---@operator div: sumi.Value
---@operator idiv: sumi.Value
---@operator mod: sumi.Value
---@operator pow: sumi.Value
---@operator unm: sumi.Value

---@alias sumi.Number number|sumi.Value
---@alias sumi.Vector sumi.Value|sumi.Number[]
---@alias sumi.Size sumi.Number|sumi.Vector
---@alias sumi.Color string|sumi.Vector
---@alias sumi.Any sumi.Number|sumi.Color

---A list that can be set later.
---@class sumi.Array
---@field length sumi.Value How many items it has now.
---@field at fun(self: sumi.Array, index: sumi.Number): sumi.Value Item floor(index), from 0.

---@class sumi.Image
---@class sumi.Text
---@class sumi.Font
---@class sumi.Surface

---What a text's `each` is given. All but `count` start from 0.
---@class sumi.Character
---@field index sumi.Value
---@field count sumi.Value
---@field word sumi.Value
---@field line sumi.Value

---A signed distance, negative inside. Give it a colour with :fill, :stroke or :glow.
---@class sumi.Shape
local Shape = {}

---A colour with alpha at each point.
---@class sumi.Layer
local Layer = {}

---The vocabulary again, for names that a script has taken for itself.
sumi = {}

---@class sumi.fields.style
---@field color? sumi.Color # Replaces the RGB of a fill's paint, and multiplies its alpha.
---@field font? sumi.Font # In place of the font round it.
---@field scale? number # Of the text's size. Default: 1.
---@field rise? number # Above the baseline, in em. Default: 0.
---@field underline? boolean # A line under it, or beside it in a column. Default: false.
---@field strike? boolean # A line through it. Default: false.
---@field emphasis? boolean # A dot over each character, or right of it in a column. Default: false.
---@field each? fun(c: sumi.Character): sumi.fields.each # In place of the text's own `each`.
---@field icon? sumi.Layer # What `<name/>` shows. Its square from -1 to 1 becomes one em.

---@class sumi.fields.each
---@field move? sumi.Vector # In em. Default: {0, 0}.
---@field rotate? sumi.Number # About the character's centre. Default: 0.
---@field scale? sumi.Size # About the character's centre. Default: 1.
---@field opacity? sumi.Number # It holds for strokes, glows and shadows too. Default: 1.
---@field color? sumi.Color # As a style's. A span's own wins, unless this `each` is the span's.


---@class sumi.fields.surface
---@field layers? sumi.Layer|false|nil|(sumi.Layer|false|nil|table[])[] # From the bottom up, over transparency.
---@field [integer] sumi.Layer|false|nil|(sumi.Layer|false|nil|table[])[] # From the bottom up, over transparency.
---@field aspect? number # Width over height. Without it: the picture's, or 1 on a mesh.
---@field loop? number # The seconds after which `time` wraps. Without it: never.
---@field blend? "srgb"|"linear" # Whether layers blend on encoded values, as in CSS, or in linear light. Default: "srgb".
---@field mesh? string # What it is shown on: "quad", "plane", "cube", "sphere", "cylinder", "torus" or a model file. Default: "none".
---@field scale? number|number[] # Stretches the mesh in the world, unless `--scale` is given. Default: 1.
---@field camera? number[] # `{ yaw, pitch, distance }`, as `--camera` takes them. Without it: a view that fits.
---@field lit? boolean # Whether it is a material under lights. Default: false.
---@field metallic? sumi.Number # From 0 to 1, when lit. Default: 0.
---@field smoothness? sumi.Number # From 0 to 1, when lit. Default: 0.5.
---@field emission? sumi.Layer # Light that it gives off, added in linear light.
---@field emission_strength? sumi.Number # Multiplies `emission`. Default: 1.
---@field outlines? boolean # Whether text is drawn from its fonts' outlines: exact at any size, and slower. Default: false.

---What a file returns: its layers and its settings.
---@param fields? sumi.fields.surface|sumi.Layer
---@param ... sumi.Layer|false|nil|(sumi.Layer|false|nil|table[])[] # From the bottom up, over transparency.
---@return sumi.Surface
---@nodiscard
function surface(fields, ...) end
sumi.surface = surface

---@class sumi.fields.circle
---@field radius sumi.Number # From the centre to the edge.

---A disc.
---@param fields sumi.fields.circle
---@return sumi.Shape
---@nodiscard
function circle(fields) end
sumi.circle = circle

---@class sumi.fields.ellipse
---@field size sumi.Size # Its full width and height, or one number for both.

---An ellipse.
---@param fields sumi.fields.ellipse
---@return sumi.Shape
---@nodiscard
function ellipse(fields) end
sumi.ellipse = ellipse

---@class sumi.fields.rect
---@field size sumi.Size # Its full width and height, or one number for both.
---@field corner? sumi.Size # The radius of its corners, or of each, clockwise from the top left. Radii that do not fit all shrink alike, as in CSS. Default: 0.

---A rectangle.
---@param fields sumi.fields.rect
---@return sumi.Shape
---@nodiscard
function rect(fields) end
sumi.rect = rect

---@class sumi.fields.rhombus
---@field size sumi.Size # Its full width and height, or one number for both.

---A diamond, with its corners on the axes.
---@param fields sumi.fields.rhombus
---@return sumi.Shape
---@nodiscard
function rhombus(fields) end
sumi.rhombus = rhombus

---@class sumi.fields.ring
---@field radius sumi.Number # The radius of its centre line.
---@field width sumi.Number # Its full thickness.

---A circular band.
---@param fields sumi.fields.ring
---@return sumi.Shape
---@nodiscard
function ring(fields) end
sumi.ring = ring

---@class sumi.fields.arc
---@field radius sumi.Number # The radius of its centre line.
---@field width sumi.Number # Its full thickness.
---@field from sumi.Number # The angle at which it starts.
---@field to sumi.Number # The angle at which it ends.
---@field cap? "round"|"butt" # The form of its ends. Default: "round".

---Part of a ring. It sweeps the signed `to - from`: nothing at zero, a ring from one turn.
---@param fields sumi.fields.arc
---@return sumi.Shape
---@nodiscard
function arc(fields) end
sumi.arc = arc

---@class sumi.fields.line
---@field from sumi.Vector # One end.
---@field to sumi.Vector # The other end.
---@field width sumi.Number # Its full thickness.
---@field cap? "round"|"butt" # The form of its ends. Default: "round".

---A straight stroke between two points.
---@param fields sumi.fields.line
---@return sumi.Shape
---@nodiscard
function line(fields) end
sumi.line = line

---@class sumi.fields.polygon
---@field sides integer # Three or more.
---@field radius sumi.Number # From the centre to a corner.

---A regular polygon that stands on a flat side.
---@param fields sumi.fields.polygon
---@return sumi.Shape
---@nodiscard
function polygon(fields) end
sumi.polygon = polygon

---@class sumi.fields.star
---@field points? integer # The number of tips. Default: 5.
---@field radius sumi.Number # From the centre to a tip.
---@field inner? sumi.Number # From the centre to a notch. Default: radius / 2.

---A star with one tip pointing up.
---@param fields sumi.fields.star
---@return sumi.Shape
---@nodiscard
function star(fields) end
sumi.star = star

---@class sumi.fields.heart
---@field radius sumi.Number # Its size: about half of its width.
---@field style? "sheared"|"ellipse" # Whether each half is a sheared circle or a tilted ellipse. Default: "sheared".

---A heart.
---@param fields sumi.fields.heart
---@return sumi.Shape
---@nodiscard
function heart(fields) end
sumi.heart = heart

---A shape of your own.
---@param distance fun(p: sumi.Value): any # Gets the point and returns its signed distance, negative inside. It runs once, on an expression.
---@return sumi.Shape
---@nodiscard
function shape(distance) end
sumi.shape = shape

---All that is in any of the shapes.
---@param ... sumi.Shape|false|nil|(sumi.Shape|false|nil|table[])[]
---@return sumi.Shape
---@nodiscard
function union(...) end
sumi.union = union

---What is in every one of the shapes.
---@param ... sumi.Shape|false|nil|(sumi.Shape|false|nil|table[])[]
---@return sumi.Shape
---@nodiscard
function intersect(...) end
sumi.intersect = intersect

---`a` with `b` cut out of it.
---@param a sumi.Shape
---@param b sumi.Shape
---@return sumi.Shape
---@nodiscard
function subtract(a, b) end
sumi.subtract = subtract

---Both shapes, melted together where they come within about `radius` of each other.
---@param a sumi.Shape
---@param b sumi.Shape
---@param radius sumi.Number
---@return sumi.Shape
---@nodiscard
function smooth_union(a, b, radius) end
sumi.smooth_union = smooth_union

---Mixes two distances: `a` at `t` = 0 and `b` at `t` = 1. `t` is not clamped.
---@param a sumi.Shape
---@param b sumi.Shape
---@param t sumi.Number
---@return sumi.Shape
---@nodiscard
function morph(a, b, t) end
sumi.morph = morph

---Pushes the edge outward, which rounds its corners. A negative distance shrinks it.
---@param distance sumi.Number
---@return sumi.Shape
---@nodiscard
function Shape:grow(distance) end

---A band centred on the edge, as a shape.
---@param width sumi.Number
---@return sumi.Shape
---@nodiscard
function Shape:outline(width) end

---The signed distance from a point to the edge, negative inside, as a live number.
---@param p sumi.Vector
---@return sumi.Value
---@nodiscard
function Shape:distance(p) end

---Paints the inside. Only transforms that come later move the paint.
---@param paint sumi.Color|sumi.Layer
---@return sumi.Layer
---@nodiscard
function Shape:fill(paint) end

---Paints a band centred on the edge.
---@param paint sumi.Color|sumi.Layer
---@param width sumi.Number
---@return sumi.Layer
---@nodiscard
function Shape:stroke(paint, width) end

---Paints the inside, and fades out to `radius` beyond the edge: at distance d the alpha is (1 - d / radius)².
---@param paint sumi.Color|sumi.Layer
---@param radius sumi.Number
---@return sumi.Layer
---@nodiscard
function Shape:glow(paint, radius) end

---Paint everywhere.
---@param paint sumi.Color|sumi.Layer
---@return sumi.Layer
---@nodiscard
function fill(paint) end
sumi.fill = fill

---@class sumi.fields.group
---@field layers? sumi.Layer|false|nil|(sumi.Layer|false|nil|table[])[] # From the bottom up.
---@field [integer] sumi.Layer|false|nil|(sumi.Layer|false|nil|table[])[] # From the bottom up.

---Layers composited first, and then treated as one.
---@param fields? sumi.fields.group|sumi.Layer
---@param ... sumi.Layer|false|nil|(sumi.Layer|false|nil|table[])[] # From the bottom up.
---@return sumi.Layer
---@nodiscard
function group(fields, ...) end
sumi.group = group

---A layer of your own.
---@param color fun(p: sumi.Value): any # Gets the point and returns its colour. It runs once, on an expression.
---@return sumi.Layer
---@nodiscard
function layer(color) end
sumi.layer = layer

---@class sumi.fields.image
---@field source? string|sumi.Image # A PNG, JPEG, TGA, BMP, PSD, GIF or WebP image.
---@field [1]? string|sumi.Image # A PNG, JPEG, TGA, BMP, PSD, GIF or WebP image.
---@field filter? "linear"|"nearest" # How texels are blended. Default: "linear".
---@field wrap? "repeat"|"clamp" # What lies beyond its edges. Default: "repeat".

---An image over the whole UV square.
---@param fields sumi.fields.image|string|sumi.Image
---@return sumi.Layer
---@nodiscard
function image(fields) end
sumi.image = image

---@class sumi.fields.stamp
---@field source? string|sumi.Image # A PNG, JPEG, TGA, BMP, PSD, GIF or WebP image.
---@field [1]? string|sumi.Image # A PNG, JPEG, TGA, BMP, PSD, GIF or WebP image.
---@field at? sumi.Vector # Its centre. Default: { 0, 0 }.
---@field size sumi.Size # Its width and height, or its height alone to keep its proportions.
---@field filter? "linear"|"nearest" # How texels are blended. Default: "linear".
---@field fit? "stretch"|"contain"|"cover" # How it fills a `size` of other proportions. Default: "stretch".
---@field slice? sumi.Size # For a nine-slice: how many texels at each side are its frame. The rest stretches.
---@field border? sumi.Size # How wide that frame is drawn. If `size` has no room for it, all its sides shrink alike.

---An image at any place and size.
---@param fields sumi.fields.stamp|string|sumi.Image
---@return sumi.Layer
---@nodiscard
function stamp(fields) end
sumi.stamp = stamp

---@class sumi.fields.grid
---@field cell sumi.Number|sumi.Vector # The distance between lines: one number, or one for each axis.
---@field width sumi.Number # A line's full thickness.
---@field soft? sumi.Number # The full width of a smoothstep centred on each edge of a line. Default: 0.
---@field color? sumi.Color # The lines' colour. Default: "white".
---@field space? "plane"|"object"|"world"|"scaled" # Where the lines lie. Transforms move only the plane's. "scaled" is object space times the object's scale, so that cells keep their size and stay with it. Default: "plane".

---Lines at whole multiples of `cell`.
---@param fields sumi.fields.grid
---@return sumi.Layer
---@nodiscard
function grid(fields) end
sumi.grid = grid

---@class sumi.fields.gradient
---@field stops? sumi.Color|[sumi.Number, sumi.Color]|false|nil|(sumi.Color|[sumi.Number, sumi.Color]|false|nil|table[])[] # Positions run from 0 to 1. Stops without one are spread evenly.
---@field [integer] sumi.Color|[sumi.Number, sumi.Color]|false|nil|(sumi.Color|[sumi.Number, sumi.Color]|false|nil|table[])[] # Positions run from 0 to 1. Stops without one are spread evenly.
---@field kind? "linear"|"radial"|"angular" # Whether it runs along a line, outward, or round. Default: "linear".
---@field from? sumi.Size # Where position 0 lies: a point if linear, else a radius or an angle, by default 0.
---@field to? sumi.Size # Where position 1 lies: a point, a radius, or an angle, by default one turn on.
---@field at? sumi.Vector # The centre of a radial or angular one. Default: { 0, 0 }.

---Colours mixed premultiplied between stops, and clamped at the ends.
---@param fields? sumi.fields.gradient|sumi.Color|[sumi.Number, sumi.Color]
---@param ... sumi.Color|[sumi.Number, sumi.Color]|false|nil|(sumi.Color|[sumi.Number, sumi.Color]|false|nil|table[])[] # Positions run from 0 to 1. Stops without one are spread evenly.
---@return sumi.Layer
---@nodiscard
function gradient(fields, ...) end
sumi.gradient = gradient

---Multiplies the layer's alpha.
---@param opacity sumi.Number
---@return sumi.Layer
---@nodiscard
function Layer:opacity(opacity) end

---Multiplies the layer by a colour.
---@param color sumi.Color
---@return sumi.Layer
---@nodiscard
function Layer:tint(color) end

---Keeps what lies inside a shape, or under a layer's alpha.
---@param mask sumi.Shape|sumi.Layer
---@return sumi.Layer
---@nodiscard
function Layer:mask(mask) end

---Sets how the layer meets those below, by CSS's formulas.
---@param mode "over"|"add"|"multiply"|"screen"|"overlay"
---@return sumi.Layer
---@nodiscard
function Layer:blend(mode) end

---Each cell, with a corner at the origin, takes the unfiltered colour at its centre. As cells shrink from two pixels to one, it fades to the layer as it was.
---@param cell sumi.Size
---@return sumi.Layer
---@nodiscard
function Layer:pixelate(cell) end

---The colour at a point, with straight alpha, filtered for as far as `p` moves across a pixel.
---@param p sumi.Vector
---@return sumi.Value
---@nodiscard
function Layer:color(p) end

---Moves by `x` and `y`, or by one vec2.
---@param x sumi.Size
---@param y? sumi.Number
---@return sumi.Shape
---@nodiscard
function Shape:move(x, y) end
---Moves by `x` and `y`, or by one vec2.
---@param x sumi.Size
---@param y? sumi.Number
---@return sumi.Layer
---@nodiscard
function Layer:move(x, y) end

---Turns counter-clockwise round the origin, in radians.
---@param angle sumi.Number
---@return sumi.Shape
---@nodiscard
function Shape:rotate(angle) end
---Turns counter-clockwise round the origin, in radians.
---@param angle sumi.Number
---@return sumi.Layer
---@nodiscard
function Layer:rotate(angle) end

---Scales from the origin. A negative factor flips.
---@param x sumi.Size
---@param y? sumi.Number # Default: x.
---@return sumi.Shape
---@nodiscard
function Shape:scale(x, y) end
---Scales from the origin. A negative factor flips.
---@param x sumi.Size
---@param y? sumi.Number # Default: x.
---@return sumi.Layer
---@nodiscard
function Layer:scale(x, y) end

---Moves each point right by `k * y`, as italics lean.
---@param k sumi.Number
---@return sumi.Shape
---@nodiscard
function Shape:skew(k) end
---Moves each point right by `k * y`, as italics lean.
---@param k sumi.Number
---@return sumi.Layer
---@nodiscard
function Layer:skew(k) end

---Moves round the origin without turning.
---@param radius sumi.Number
---@param angle sumi.Number
---@return sumi.Shape
---@nodiscard
function Shape:orbit(radius, angle) end
---Moves round the origin without turning.
---@param radius sumi.Number
---@param angle sumi.Number
---@return sumi.Layer
---@nodiscard
function Layer:orbit(radius, angle) end

---Repeats the cell centred on the origin for ever, clipped to it.
---@param width sumi.Size
---@param height? sumi.Number # Default: width.
---@return sumi.Shape
---@nodiscard
function Shape:tile(width, height) end
---Repeats the cell centred on the origin for ever, clipped to it.
---@param width sumi.Size
---@param height? sumi.Number # Default: width.
---@return sumi.Layer
---@nodiscard
function Layer:tile(width, height) end

---Repeats the wedge centred on +x round the origin, clipped to it.
---@param count integer
---@return sumi.Shape
---@nodiscard
function Shape:radial(count) end
---Repeats the wedge centred on +x round the origin, clipped to it.
---@param count integer
---@return sumi.Layer
---@nodiscard
function Layer:radial(count) end

---Shows the half where that coordinate is positive on both sides.
---@param axis "x"|"y"
---@return sumi.Shape
---@nodiscard
function Shape:mirror(axis) end
---Shows the half where that coordinate is positive on both sides.
---@param axis "x"|"y"
---@return sumi.Layer
---@nodiscard
function Layer:mirror(axis) end

---@class sumi.fields.tiles
---@field size sumi.Size # One cell's width and height.
---@field count sumi.Size # The columns and rows, as plain whole numbers.
---@field draw? fun(p: sumi.Value): any # Gets the cell's index, a vec2 from (0, 0) at the bottom left, and returns a shape or a layer. It runs once, on an expression.
---@field [1]? fun(p: sumi.Value): any # Gets the cell's index, a vec2 from (0, 0) at the bottom left, and returns a shape or a layer. It runs once, on an expression.

---A block of cells centred on the origin, each drawn from its index. Outside the block the nearest cell counts.
---@param fields sumi.fields.tiles|fun(p: sumi.Value): any
---@return sumi.Shape|sumi.Layer
---@nodiscard
function tiles(fields) end
sumi.tiles = tiles

---Lays the x axis along the top of the circle of that radius round the origin. A negative radius lays it along the bottom, still upright.
---@param radius sumi.Number
---@return sumi.Shape
---@nodiscard
function Shape:bend(radius) end
---Lays the x axis along the top of the circle of that radius round the origin. A negative radius lays it along the bottom, still upright.
---@param radius sumi.Number
---@return sumi.Layer
---@nodiscard
function Layer:bend(radius) end

---Shows at each point whatever lies at another.
---@param map fun(p: sumi.Value): any # Gets the point and returns the point to look at. It runs once, on an expression.
---@return sumi.Shape
---@nodiscard
function Shape:warp(map) end
---Shows at each point whatever lies at another.
---@param map fun(p: sumi.Value): any # Gets the point and returns the point to look at. It runs once, on an expression.
---@return sumi.Layer
---@nodiscard
function Layer:warp(map) end

---@class sumi.fields.text
---@field string? string|sumi.Text # What it says: a string, a `param.text`, or a `pick` of those.
---@field [1]? string|sumi.Text # What it says: a string, a `param.text`, or a `pick` of those.
---@field styles? table<string, sumi.fields.style> # Turns tags on, even when empty: `<name>…</name>`, `<name/>` for an icon, `<color=#f00>…</color>` and `<ruby=reading>base</ruby>`. `<<` is a `<`.
---@field reveal? sumi.Number # How many characters show. A fraction is the next one's opacity. Without it all do.
---@field each? fun(c: sumi.Character): sumi.fields.each # Gets a character's `index`, `count`, `word` and `line`, and returns what is done to it. It runs once, on expressions.
---@field reach? sumi.Number # Ink that `each` moves is cut this far from its place, in em. A plain number. Default: 0.5.
---@field min_size? sumi.Number # The least size for `fit = "wrap"`. Default: 0.
---@field max_lines? integer # The most lines. Without it there may be any number.
---@field ellipsis? string # In place of what `max_lines` or `min_size` leaves over. Default: "…".
---@field trim? boolean # Set Japanese punctuation tight, as JLREQ does. Default: false.
---@field upright? integer # In a column, a run of up to this many ASCII digits, `!` or `?` stands upright in one em. Default: 0.
---@field keep_words? boolean # Korean breaks only at spaces. Default: false.
---@field font? sumi.Font # What it is set in. Default: font.strokes{}.
---@field size sumi.Number # The em, or the height of a cell font's cell.
---@field align? "center"|"left"|"right"|"justify" # Which side of the block, by advances, lies at the origin. Only for `text`: `"justify"` fills `width`, or in columns `height`, and is centred. Default: "center".
---@field valign? "middle"|"top"|"baseline"|"bottom" # Which height lies at the origin: half the cap height, the ascender, the first baseline or the descender. Default: "middle".
---@field width? sumi.Number # Lines wrap at it. Without it they never do.
---@field height? sumi.Number # Columns wrap at it. Without it they never do.
---@field fit? boolean|"wrap"|"squeeze"|"ink" # `true` shrinks it evenly to `width` and `height` instead of wrapping, and `"squeeze"` narrows it along the line alone. Only for `text`: `"ink"` is as `true`, by the ink; `"wrap"` wraps at the largest size that fits. Default: false.
---@field spacing? sumi.Number # Added between characters, in em. Default: 0.
---@field line_height? sumi.Number # From one line to the next, in em. Default: 1.2.
---@field vertical? boolean # Set it in columns, from right to left. Default: false.
---@field lang? string # A language tag such as "ja", which picks the font's forms for it.
---@field features? string # OpenType features, as "palt, -liga, ss01=1".

---A string as a shape.
---@param fields sumi.fields.text|string|sumi.Text
---@return sumi.Shape
---@nodiscard
function text(fields) end
sumi.text = text

---@class sumi.fields.number
---@field value? sumi.Number # What it shows.
---@field [1]? sumi.Number # What it shows.
---@field digits? integer # The least count before the point, up to 12. Default: 1.
---@field decimals? integer # The count after it, up to 12. Halves round away from zero. Default: 0.
---@field prefix? string # Text before it. Default: "".
---@field suffix? string # Text after it. Default: "".
---@field group? string # What lies between thousands: `","` gives 12,800. Default: "".
---@field point? string # What lies before the decimals. Default: ".".
---@field sign? boolean # Show `+` before what is not negative. Default: false.
---@field font? sumi.Font # What it is set in. Default: font.strokes{}.
---@field size sumi.Number # The em, or the height of a cell font's cell.
---@field align? "center"|"left"|"right"|"justify" # Which side of the block, by advances, lies at the origin. Only for `text`: `"justify"` fills `width`, or in columns `height`, and is centred. Default: "center".
---@field valign? "middle"|"top"|"baseline"|"bottom" # Which height lies at the origin: half the cap height, the ascender, the first baseline or the descender. Default: "middle".
---@field width? sumi.Number # Lines wrap at it. Without it they never do.
---@field height? sumi.Number # Columns wrap at it. Without it they never do.
---@field fit? boolean|"wrap"|"squeeze"|"ink" # `true` shrinks it evenly to `width` and `height` instead of wrapping, and `"squeeze"` narrows it along the line alone. Only for `text`: `"ink"` is as `true`, by the ink; `"wrap"` wraps at the largest size that fits. Default: false.
---@field spacing? sumi.Number # Added between characters, in em. Default: 0.
---@field line_height? sumi.Number # From one line to the next, in em. Default: 1.2.
---@field vertical? boolean # Set it in columns, from right to left. Default: false.
---@field lang? string # A language tag such as "ja", which picks the font's forms for it.
---@field features? string # OpenType features, as "palt, -liga, ss01=1".

---A number as text, computed in the shader. Its digits all have one width.
---@param fields sumi.fields.number|sumi.Number
---@return sumi.Shape
---@nodiscard
function number(fields) end
sumi.number = number

---@class sumi.fields.clock
---@field format? string # `HH H mm m ss s`, `S` for tenths, `hh` and `h` for hours from 1 to 12, and `a` for AM or PM. Other letters go in single quotes. Default: "HH:mm:ss".
---@field value? sumi.Number # Seconds. Their largest unit does not wrap, and negatives show zero. Default: now.
---@field [1]? sumi.Number # Seconds. Their largest unit does not wrap, and negatives show zero. Default: now.
---@field font? sumi.Font # What it is set in. Default: font.strokes{}.
---@field size sumi.Number # The em, or the height of a cell font's cell.
---@field align? "center"|"left"|"right"|"justify" # Which side of the block, by advances, lies at the origin. Only for `text`: `"justify"` fills `width`, or in columns `height`, and is centred. Default: "center".
---@field valign? "middle"|"top"|"baseline"|"bottom" # Which height lies at the origin: half the cap height, the ascender, the first baseline or the descender. Default: "middle".
---@field width? sumi.Number # Lines wrap at it. Without it they never do.
---@field height? sumi.Number # Columns wrap at it. Without it they never do.
---@field fit? boolean|"wrap"|"squeeze"|"ink" # `true` shrinks it evenly to `width` and `height` instead of wrapping, and `"squeeze"` narrows it along the line alone. Only for `text`: `"ink"` is as `true`, by the ink; `"wrap"` wraps at the largest size that fits. Default: false.
---@field spacing? sumi.Number # Added between characters, in em. Default: 0.
---@field line_height? sumi.Number # From one line to the next, in em. Default: 1.2.
---@field vertical? boolean # Set it in columns, from right to left. Default: false.
---@field lang? string # A language tag such as "ja", which picks the font's forms for it.
---@field features? string # OpenType features, as "palt, -liga, ss01=1".

---The time of day, or a count of seconds, as text that is computed in the shader.
---@param fields sumi.fields.clock|sumi.Number
---@return sumi.Shape
---@nodiscard
function clock(fields) end
sumi.clock = clock

---@class sumi.fields.glyph
---@field font sumi.Font # A cell font.
---@field index sumi.Number # Which cell, from 0, rounded down. One with no cell draws nothing.
---@field size sumi.Number # The height of the cell.

---One cell of a cell font, centred.
---@param fields sumi.fields.glyph
---@return sumi.Shape
---@nodiscard
function glyph(fields) end
sumi.glyph = glyph

---@class sumi.fields.measure
---@field string? string|sumi.Text # What it says: a string, a `param.text`, or a `pick` of those.
---@field [1]? string|sumi.Text # What it says: a string, a `param.text`, or a `pick` of those.
---@field styles? table<string, sumi.fields.style> # Turns tags on, even when empty: `<name>…</name>`, `<name/>` for an icon, `<color=#f00>…</color>` and `<ruby=reading>base</ruby>`. `<<` is a `<`.
---@field reveal? sumi.Number # How many characters show. A fraction is the next one's opacity. Without it all do.
---@field each? fun(c: sumi.Character): sumi.fields.each # Gets a character's `index`, `count`, `word` and `line`, and returns what is done to it. It runs once, on expressions.
---@field reach? sumi.Number # Ink that `each` moves is cut this far from its place, in em. A plain number. Default: 0.5.
---@field min_size? sumi.Number # The least size for `fit = "wrap"`. Default: 0.
---@field max_lines? integer # The most lines. Without it there may be any number.
---@field ellipsis? string # In place of what `max_lines` or `min_size` leaves over. Default: "…".
---@field trim? boolean # Set Japanese punctuation tight, as JLREQ does. Default: false.
---@field upright? integer # In a column, a run of up to this many ASCII digits, `!` or `?` stands upright in one em. Default: 0.
---@field keep_words? boolean # Korean breaks only at spaces. Default: false.
---@field font? sumi.Font # What it is set in. Default: font.strokes{}.
---@field size sumi.Number # The em, or the height of a cell font's cell.
---@field align? "center"|"left"|"right"|"justify" # Which side of the block, by advances, lies at the origin. Only for `text`: `"justify"` fills `width`, or in columns `height`, and is centred. Default: "center".
---@field valign? "middle"|"top"|"baseline"|"bottom" # Which height lies at the origin: half the cap height, the ascender, the first baseline or the descender. Default: "middle".
---@field width? sumi.Number # Lines wrap at it. Without it they never do.
---@field height? sumi.Number # Columns wrap at it. Without it they never do.
---@field fit? boolean|"wrap"|"squeeze"|"ink" # `true` shrinks it evenly to `width` and `height` instead of wrapping, and `"squeeze"` narrows it along the line alone. Only for `text`: `"ink"` is as `true`, by the ink; `"wrap"` wraps at the largest size that fits. Default: false.
---@field spacing? sumi.Number # Added between characters, in em. Default: 0.
---@field line_height? sumi.Number # From one line to the next, in em. Default: 1.2.
---@field vertical? boolean # Set it in columns, from right to left. Default: false.
---@field lang? string # A language tag such as "ja", which picks the font's forms for it.
---@field features? string # OpenType features, as "palt, -liga, ss01=1".

---Where `text` with these fields would lie, with the parameters at their defaults: `left`, `bottom`, `right`, `top`, `width`, `height`, `lines`, and the `scale` that `fit` gives.
---@param fields sumi.fields.measure|string|sumi.Text
---@return table
---@nodiscard
function measure(fields) end
sumi.measure = measure

---@class sumi.fields.escape
---@field text? string # Any string.
---@field [1]? string # Any string.

---The string with each `<` doubled, so that it shows as typed in a text that has `styles`.
---@param fields sumi.fields.escape|string
---@return string
---@nodiscard
function escape(fields) end
sumi.escape = escape

---As `measure`, but as live values that follow the string and the parameters: `left`, `bottom`, `right`, `top`, `width`, `height`, `lines`, and the `count` of characters. It takes a `text`, `number` or `clock` before any transform.
---@param text sumi.Shape
---@return table
---@nodiscard
function bounds(text) end
sumi.bounds = bounds

font = {}
sumi.font = font

---@class sumi.fields.font.atlas
---@field source? string|sumi.Image # The image.
---@field [1]? string|sumi.Image # The image.
---@field columns integer # How many cells across.
---@field rows? integer # How many cells high. Default: columns.
---@field chars? string # The character of each cell in turn. Without it, cell n holds code point n.
---@field origin? "bottom-left"|"top-left" # Where cell 0 is. Default: "bottom-left".
---@field channel? "a"|"r"|"g"|"b" # Which holds the glyphs. Default: "a".
---@field distance? boolean # The channel is a distance, with the edge at one half. Default: false.
---@field advance? number # From one character to the next, in cells. Default: 1.

---A font from an image with one glyph in each cell of a grid.
---@param fields sumi.fields.font.atlas|string|sumi.Image
---@return sumi.Font
---@nodiscard
function font.atlas(fields) end

---@class sumi.fields.font.fallback
---@field fonts? sumi.Font|false|nil|(sumi.Font|false|nil|table[])[] # In the order in which they are tried.
---@field [integer] sumi.Font|false|nil|(sumi.Font|false|nil|table[])[] # In the order in which they are tried.

---Takes each character from the first of these fonts that has it, whatever their kinds.
---@param fields? sumi.fields.font.fallback|sumi.Font
---@param ... sumi.Font|false|nil|(sumi.Font|false|nil|table[])[] # In the order in which they are tried.
---@return sumi.Font
---@nodiscard
function font.fallback(fields, ...) end

charset = {}
sumi.charset = charset

---The printable ASCII characters.
---@type string
charset.ascii = nil

---Hiragana, katakana and Japanese punctuation.
---@type string
charset.kana = nil

---The 2,965 kanji of JIS X 0208's first level.
---@type string
charset.jis1 = nil

---The 3,390 kanji of JIS X 0208's second level.
---@type string
charset.jis2 = nil

---ASCII, kana, and the full-width, half-width and other marks that a Japanese keyboard gives.
---@type string
charset.keyboard = nil

---@class sumi.fields.font.strokes
---@field weight? number # The pen's width in em, up to 0.2. Default: 0.08.

---The default font: a rounded sans serif of lines and arcs, with all printable ASCII.
---@param fields? sumi.fields.font.strokes
---@return sumi.Font
---@nodiscard
function font.strokes(fields) end

---@class sumi.fields.font.segments
---@field count? integer # 7 or 16. Default: 7.
---@field weight? number # A segment's width in cell heights: by default 0.11 for 7, 0.075 for 16.
---@field slant? number # Radians to the right, up to 0.3. Default: 0.

---A display of segments. Sixteen show all printable ASCII; seven show digits and some letters.
---@param fields? sumi.fields.font.segments
---@return sumi.Font
---@nodiscard
function font.segments(fields) end

---@class sumi.fields.font.bitmap
---@field glyphs? table # By character: rows of text from the top, in which a full stop is dark; or two words, with bit x * 8 + y for each dot from the bottom left.
---@field advance? number # From one glyph to the next, in cells. Default: 1.
---@field proportional? boolean # Instead, each glyph advances by its own width and one dot. Default: false.

---Square dots, 8 by 8: all printable ASCII, and any glyphs of your own.
---@param fields? sumi.fields.font.bitmap
---@return sumi.Font
---@nodiscard
function font.bitmap(fields) end

---@class sumi.fields.font.file
---@field path? string # The file.
---@field [1]? string # The file.
---@field index? integer # Which font of a collection. Default: 0.
---@field axes? table<string, number>|string # Of a variable font, by their tags: `{wght = 650}`.
---@field fallback? sumi.Font|false|nil|(sumi.Font|false|nil|table[])[] # A font, or a list, for the characters that this one lacks.
---@field resolution? integer # Texels an em, from 8 to 512. By default, what each glyph needs.

---The font in a TTF, OTF, TTC, WOFF, PCF or BDF file.
---@param fields sumi.fields.font.file|string
---@return sumi.Font
---@nodiscard
function font.file(fields) end

---@class sumi.fields.font.system
---@field family? string # Its name, or "sans-serif", "serif", "monospace" or "emoji".
---@field [1]? string # Its name, or "sans-serif", "serif", "monospace" or "emoji".
---@field weight? integer # Up to 1000; the nearest that the family has. Default: 400.
---@field italic? boolean # Take the family's italic. Default: false.
---@field axes? table<string, number>|string # Of a variable font, by their tags: `{wght = 650}`.
---@field fallback? sumi.Font|false|nil|(sumi.Font|false|nil|table[])[] # A font, or a list, for the characters that this one lacks.
---@field resolution? integer # Texels an em, from 8 to 512. By default, what each glyph needs.

---An installed font. No other family stands in for it.
---@param fields sumi.fields.font.system|string
---@return sumi.Font
---@nodiscard
function font.system(fields) end

---@class sumi.fields.font.baked
---@field path? string # Its JSON file.
---@field [1]? string # Its JSON file.
---@field image? string # By default, the PNG of the same name.
---@field fallback? sumi.Font|false|nil|(sumi.Font|false|nil|table[])[] # A font, or a list, for the characters that this one lacks.

---An atlas from `sumi font` or from msdf-atlas-gen.
---@param fields sumi.fields.font.baked|string
---@return sumi.Font
---@nodiscard
function font.baked(fields) end

---@class sumi.fields.path
---@field string? string # The path data.
---@field [1]? string # The path data.
---@field rule? "nonzero"|"evenodd" # What is inside where contours overlap. Default: "nonzero".

---What SVG path data encloses, in the plane's units, y up.
---@param fields sumi.fields.path|string
---@return sumi.Shape
---@nodiscard
function path(fields) end
sumi.path = path

---@class sumi.fields.svg
---@field path? string # The SVG file.
---@field [1]? string # The SVG file.
---@field text? string # The document itself, instead of a file.
---@field size sumi.Number # The height of its viewBox.
---@field id? string # Draws that element alone, where it lies in the whole.
---@field skip? boolean # Leaves out what cannot be drawn, with a note. Default: false.

---All that an SVG file fills and strokes, as one shape, upright and centred.
---@param fields sumi.fields.svg|string
---@return sumi.Shape
---@nodiscard
function svg(fields) end
sumi.svg = svg

---@class sumi.fields.svg_layer
---@field color? sumi.Color # What currentColor stands for. Default: "black".
---@field path? string # The SVG file.
---@field [1]? string # The SVG file.
---@field text? string # The document itself, instead of a file.
---@field size sumi.Number # The height of its viewBox.
---@field id? string # Draws that element alone, where it lies in the whole.
---@field skip? boolean # Leaves out what cannot be drawn, with a note. Default: false.

---An SVG file in its own colours.
---@param fields sumi.fields.svg_layer|string
---@return sumi.Layer
---@nodiscard
function svg_layer(fields) end
sumi.svg_layer = svg_layer

---@class sumi.fields.curve
---@field string? string # The path data, which may be open.
---@field [1]? string # The path data, which may be open.
---@field from? sumi.Number # Where drawing starts, as a share of the length. Default: 0.
---@field to? sumi.Number # Where it ends. Default: 1.
---@field width sumi.Number # The line's full width.
---@field cap? "round"|"butt" # How the line and its dashes end. Default: "round".
---@field dash? sumi.Number # The length of a dash, before its caps: 0 gives dots. Without it the line is solid.
---@field gap? sumi.Number # From one dash to the next, before their caps. Default: dash + 2 * width.
---@field count? integer # Instead of `gap`: this many dashes, centred on even steps from end to end.
---@field phase? sumi.Number # Moves the dashes forward, by a dash and a gap for each 1. Default: 0.

---A line along SVG path data, solid or dashed, whole or in part.
---@param fields sumi.fields.curve|string
---@return sumi.Shape
---@nodiscard
function curve(fields) end
sumi.curve = curve

---@class sumi.fields.dashed_line
---@field from sumi.Vector # Where it starts.
---@field to sumi.Vector # Where it ends.
---@field width sumi.Number # The line's full width.
---@field cap? "round"|"butt" # How the line and its dashes end. Default: "round".
---@field dash? sumi.Number # The length of a dash, before its caps: 0 gives dots. Without it the line is solid.
---@field gap? sumi.Number # From one dash to the next, before their caps. Default: dash + 2 * width.
---@field count? integer # Instead of `gap`: this many dashes, centred on even steps from end to end.
---@field phase? sumi.Number # Moves the dashes forward, by a dash and a gap for each 1. Default: 0.

---Dashes or dots between two points.
---@param fields sumi.fields.dashed_line
---@return sumi.Shape
---@nodiscard
function dashed_line(fields) end
sumi.dashed_line = dashed_line

---@class sumi.fields.dashed_arc
---@field radius sumi.Number # Of the centre line.
---@field from? sumi.Number # The angle at which it starts. Default: 0.
---@field to? sumi.Number # The angle at which it ends. Without it, a ring with no seam.
---@field width sumi.Number # The line's full width.
---@field cap? "round"|"butt" # How the line and its dashes end. Default: "round".
---@field dash? sumi.Number # The length of a dash, before its caps: 0 gives dots. Without it the line is solid.
---@field gap? sumi.Number # From one dash to the next, before their caps. Default: dash + 2 * width.
---@field count? integer # Instead of `gap`: this many dashes, centred on even steps from end to end.
---@field phase? sumi.Number # Moves the dashes forward, by a dash and a gap for each 1. Default: 0.

---Dashes, dots or ticks round the origin.
---@param fields sumi.fields.dashed_arc
---@return sumi.Shape
---@nodiscard
function dashed_arc(fields) end
sumi.dashed_arc = dashed_arc

---@class sumi.fields.shadow
---@field blur sumi.Number # As CSS's blur radius.
---@field color? sumi.Color # The colour of its darkest part. Default: "#00000080".
---@field offset? sumi.Vector # How far it falls from the shape. Default: {0, 0}.
---@field inset? boolean # It falls inside the shape, as in a hole. Default: false.

---The shape's soft shadow, without the shape.
---@param fields sumi.fields.shadow
---@return sumi.Layer
---@nodiscard
function Shape:shadow(fields) end

---@class sumi.fields.project
---@field from sumi.Vector # The centre of the projector, in object space.
---@field direction sumi.Vector # Where it looks.
---@field up? sumi.Vector # Where the top of the picture points. Default: {0, 1, 0}.
---@field size sumi.Size # How wide the square comes out, in metres.
---@field depth sumi.Number # How far it is thrown.
---@field occlude? boolean # Whether faces that others hide from the projector are spared. Its other fields must then be plain. Default: false.

---Throws the layer's square from -1 to 1, in parallel, onto the faces that look at it. It needs no UVs.
---@param fields sumi.fields.project
---@return sumi.Layer
---@nodiscard
function Layer:project(fields) end

param = {}
sumi.param = param

---@class sumi.fields.param.canvas
---@field width? integer # In texels. Default: 1024.
---@field height? integer # In texels. Default: width.

---A transparent image that a C program or an engine paints stamps on while it runs. Show it with `image`.
---@param name string # What programs paint on it by.
---@param fields? sumi.fields.param.canvas
---@return sumi.Image
---@nodiscard
function param.canvas(name, fields) end

---@class sumi.fields.material
---@field metallic? sumi.Number # From 0 to 1.
---@field smoothness? sumi.Number # From 0 to 1.
---@field emission? sumi.Number # The layer's colour times this is added to the surface's emission.
---@field height? sumi.Number # In metres; below zero it engraves. It tilts the normal, and moves no geometry.
---@field bevel? sumi.Number # How far inside its edge a shape reaches that height: at least one pixel. Default: 0.

---Mixes each channel that it names over what is beneath, by the layer's alpha. On a group it applies to each layer.
---@param fields? sumi.fields.material
---@return sumi.Layer
---@nodiscard
function Layer:material(fields) end

---The model's own materials, with their textures and vertex colours. White on a mesh that has none.
---@return sumi.Layer
---@nodiscard
function original(fields) end
sumi.original = original

---1 on the model's material, mesh or node of that name, else 0.
---@param name string # As `sumi info` lists it.
---@return sumi.Value
---@nodiscard
function part(name) end
sumi.part = part

---@class sumi.fields.param.number
---@field min? number # A slider's low end. It clamps nothing.
---@field max? number # A slider's high end.
---@field step? number # A slider's step. With 1, engines show a whole number.

---A number that can be set later.
---@param name string # What `--set` and the engines call it.
---@param default number
---@param fields? sumi.fields.param.number
---@return sumi.Value
---@nodiscard
function param.number(name, default, fields) end

---The index, from 0, of a label that can be chosen later. Give it to `pick`.
---@param name string # What `--set` and the engines call it.
---@param labels table # Strings, which `--set` and sheets take and engines list.
---@param default? string # One of the labels. Without it, the first.
---@return sumi.Value
---@nodiscard
function param.choice(name, labels, default) end

---@class sumi.fields.param.vec2
---@field min? number # A slider's low end. It clamps nothing.
---@field max? number # A slider's high end.
---@field step? number # A slider's step. With 1, engines show a whole number.

---A point that can be set later.
---@param name string # What `--set` and the engines call it.
---@param default sumi.Vector
---@param fields? sumi.fields.param.vec2
---@return sumi.Value
---@nodiscard
function param.vec2(name, default, fields) end

---A colour that can be set later.
---@param name string # What `--set` and the engines call it.
---@param default sumi.Color
---@return sumi.Value
---@nodiscard
function param.color(name, default) end

---@class sumi.fields.param.array
---@field max_length? integer # The most items that it can be given. Default: 64.
---@field kind? "number"|"vec2"|"color" # What it holds, for a `default` that is empty. Default: "number".

---A list that can be set later. `array:at(i)` is item `floor(i)`, from 0 and clamped, or zero if there is none. `array.length` is live.
---@param name string # What `--set` and the engines call it.
---@param default table # Numbers, points or colours, all like the first.
---@param fields? sumi.fields.param.array
---@return sumi.Array
---@nodiscard
function param.array(name, default, fields) end

---@class sumi.fields.param.image
---@field data? boolean # It holds numbers, which `sample` gives as they are: with no profile, sRGB curve or premultiplying. Default: false.

---An image that can be replaced later.
---@param name string # What `--set` and the engines call it.
---@param path string
---@param fields? sumi.fields.param.image
---@return sumi.Image
---@nodiscard
function param.image(name, path, fields) end

---@class sumi.fields.param.text
---@field chars? string # The characters that an export can show, besides those of `default`. `charset` has sets to join. Default: charset.ascii.
---@field max_length? integer # The most characters that an export can show at once. Default: 64.

---A string that can be set later, for `text`.
---@param name string # What `--set` and the engines call it.
---@param default string
---@param fields? sumi.fields.param.text
---@return sumi.Text
---@nodiscard
function param.text(name, default, fields) end

---An ordinary Lua value, so `if`, `..` and loops work. Setting it runs the file again, and exports keep its present value.
---@param name string # What `--set` and sheets call it.
---@param default string|number|boolean # Its type is that of every value.
---@return any
---@nodiscard
function param.plain(name, default) end

---One item of a list, by an index that may be live.
---@param index sumi.Number # From 0. It is rounded down, and clamped to the list.
---@param items table # Numbers, vectors, colours, shapes or layers, all of one kind; or strings, for `text`.
---@return any
---@nodiscard
function pick(index, items) end
sumi.pick = pick

---@class sumi.fields.copies
---@field count? sumi.Number # There is a copy for each index below it. It may come first, unnamed.
---@field max? integer # The most copies. A live count needs it, unless it is an array's `length`.
---@field draw? sumi.Number|fun(i: sumi.Value): sumi.Shape|sumi.Layer|false|nil|(sumi.Number|fun(i: sumi.Value): sumi.Shape|sumi.Layer|false|nil|table[])[] # Gets the index, from 0, and returns a shape or a layer. It runs once, on an expression.
---@field [integer] sumi.Number|fun(i: sumi.Value): sumi.Shape|sumi.Layer|false|nil|(sumi.Number|fun(i: sumi.Value): sumi.Shape|sumi.Layer|false|nil|table[])[] # Gets the index, from 0, and returns a shape or a layer. It runs once, on an expression.

---A shape or a layer for each index: the shapes' union, or the later layers on top.
---@param fields? sumi.fields.copies|sumi.Number|fun(i: sumi.Value): sumi.Shape|sumi.Layer
---@param ... sumi.Number|fun(i: sumi.Value): sumi.Shape|sumi.Layer|false|nil|(sumi.Number|fun(i: sumi.Value): sumi.Shape|sumi.Layer|false|nil|table[])[] # Gets the index, from 0, and returns a shape or a layer. It runs once, on an expression.
---@return sumi.Shape|sumi.Layer
---@nodiscard
function copies(fields, ...) end
sumi.copies = copies

---@class sumi.fields.polyline
---@field points? sumi.Vector[]|sumi.Array # What it passes through.
---@field [1]? sumi.Vector[]|sumi.Array # What it passes through.
---@field width sumi.Number # The line's full width.
---@field closed? boolean # Join the last point to the first. Default: false.

---A line through points, with round joins and caps.
---@param fields sumi.fields.polyline|sumi.Vector[]|sumi.Array
---@return sumi.Shape
---@nodiscard
function polyline(fields) end
sumi.polyline = polyline

---@class sumi.fields.plot
---@field values? sumi.Number[]|sumi.Array # From the left side to the right.
---@field [1]? sumi.Number[]|sumi.Array # From the left side to the right.
---@field size sumi.Size # The box's width and height. Values beyond it stop at its edge.
---@field from? sumi.Number # The value at its bottom. Default: 0.
---@field to? sumi.Number # The value at its top. Default: 1.
---@field width? sumi.Number # The line's full width. Without it, the area beneath.

---Values spread evenly across a centred box.
---@param fields sumi.fields.plot|sumi.Number[]|sumi.Array
---@return sumi.Shape
---@nodiscard
function plot(fields) end
sumi.plot = plot

---Seconds, wrapped by the surface's `loop`.
---@type sumi.Value
time = nil
sumi.time = time

---Seconds since local midnight. It advances with the frames and ignores `loop`.
---@type sumi.Value
now = nil
sumi.now = now

---The texture coordinates: 0 to 1 from the bottom left.
---@type sumi.Value
uv = nil
sumi.uv = uv

---Width over height, and so the x of the plane's right edge.
---@type sumi.Value
aspect = nil
sumi.aspect = aspect

---The point in object space. A flat picture is the `quad` mesh.
---@type sumi.Value
position = nil
sumi.position = position

---The normal in object space.
---@type sumi.Value
normal = nil
sumi.normal = normal

---The point in world space.
---@type sumi.Value
world_position = nil
sumi.world_position = world_position

---The size of one screen pixel in the plane.
---@type sumi.Value
pixel = nil
sumi.pixel = pixel

---Half a turn.
---@type number
pi = nil
sumi.pi = pi

---One turn.
---@type number
tau = nil
sumi.tau = tau

---A vector from numbers and shorter vectors, as in GLSL. One number fills it.
---@param ... sumi.Any|false|nil|(sumi.Any|false|nil|table[])[]
---@return sumi.Value
---@nodiscard
function vec2(...) end
sumi.vec2 = vec2

---A vector of three, made as `vec2` is.
---@param ... sumi.Any|false|nil|(sumi.Any|false|nil|table[])[]
---@return sumi.Value
---@nodiscard
function vec3(...) end
sumi.vec3 = vec3

---A vector of four, made as `vec2` is.
---@param ... sumi.Any|false|nil|(sumi.Any|false|nil|table[])[]
---@return sumi.Value
---@nodiscard
function vec4(...) end
sumi.vec4 = vec4

---An sRGB colour with straight alpha, each part from 0 to 1.
---@param r sumi.Number
---@param g sumi.Number
---@param b sumi.Number
---@param a? sumi.Number # Default: 1.
---@return sumi.Value
---@nodiscard
function rgba(r, g, b, a) end
sumi.rgba = rgba

---A colour by hue, saturation and value. `h` is in turns from red, and the rest from 0 to 1.
---@param h sumi.Number
---@param s sumi.Number
---@param v sumi.Number
---@param a? sumi.Number # Default: 1.
---@return sumi.Value
---@nodiscard
function hsv(h, s, v, a) end
sumi.hsv = hsv

---"#rgb", "#rgba", "#rrggbb", "#rrggbbaa" or a CSS name, as a vec4 to compute with.
---@param color sumi.Color
---@return sumi.Value
---@nodiscard
function color(color) end
sumi.color = color

---The point of the plane at those texture coordinates.
---@param uv sumi.Vector
---@return sumi.Value
---@nodiscard
function from_uv(uv) end
sumi.from_uv = from_uv

---An image's colour at those texture coordinates: filtered, mipmapped and repeating.
---@param source string|sumi.Image
---@param uv sumi.Vector
---@return sumi.Value
---@nodiscard
function sample(source, uv) end
sumi.sample = sample

---`x` without its sign.
---@param x sumi.Any
---@return sumi.Number
---@nodiscard
function abs(x) end
sumi.abs = abs

----1, 0 or 1.
---@param x sumi.Any
---@return sumi.Number
---@nodiscard
function sign(x) end
sumi.sign = sign

---Rounds down.
---@param x sumi.Any
---@return sumi.Number
---@nodiscard
function floor(x) end
sumi.floor = floor

---Rounds up.
---@param x sumi.Any
---@return sumi.Number
---@nodiscard
function ceil(x) end
sumi.ceil = ceil

---The nearest whole number; halves go away from zero.
---@param x sumi.Any
---@return sumi.Number
---@nodiscard
function round(x) end
sumi.round = round

---`x - floor(x)`.
---@param x sumi.Any
---@return sumi.Number
---@nodiscard
function fract(x) end
sumi.fract = fract

---HLSL's name for `fract`.
---@param x sumi.Any
---@return sumi.Number
---@nodiscard
function frac(x) end
sumi.frac = frac

---`a % b`, which has the sign of `b`.
---@param a sumi.Any
---@param b sumi.Any
---@return sumi.Number
---@nodiscard
function mod(a, b) end
sumi.mod = mod

---The least.
---@param a sumi.Any
---@param b sumi.Any
---@param ... sumi.Any|false|nil|(sumi.Any|false|nil|table[])[]
---@return sumi.Number
---@nodiscard
function min(a, b, ...) end
sumi.min = min

---The greatest.
---@param a sumi.Any
---@param b sumi.Any
---@param ... sumi.Any|false|nil|(sumi.Any|false|nil|table[])[]
---@return sumi.Number
---@nodiscard
function max(a, b, ...) end
sumi.max = max

---`x`, kept from `low` to `high`.
---@param x sumi.Any
---@param low sumi.Any
---@param high sumi.Any
---@return sumi.Number
---@nodiscard
function clamp(x, low, high) end
sumi.clamp = clamp

---`x`, kept from 0 to 1.
---@param x sumi.Any
---@return sumi.Number
---@nodiscard
function saturate(x) end
sumi.saturate = saturate

---Goes from `a` at `t` = 0 to `b` at `t` = 1, and beyond.
---@param a sumi.Any
---@param b sumi.Any
---@param t sumi.Any
---@return sumi.Number
---@nodiscard
function mix(a, b, t) end
sumi.mix = mix

---HLSL's name for `mix`.
---@param a sumi.Any
---@param b sumi.Any
---@param t sumi.Any
---@return sumi.Number
---@nodiscard
function lerp(a, b, t) end
sumi.lerp = lerp

---0 below `edge`, and 1 from there on.
---@param edge sumi.Any
---@param x sumi.Any
---@return sumi.Number
---@nodiscard
function step(edge, x) end
sumi.step = step

---Eases from 0 at `from` to 1 at `to`. The edges may be reversed or equal.
---@param from sumi.Any
---@param to sumi.Any
---@param x sumi.Any
---@return sumi.Number
---@nodiscard
function smoothstep(from, to, x) end
sumi.smoothstep = smoothstep

---The sine of an angle in radians.
---@param x sumi.Any
---@return sumi.Number
---@nodiscard
function sin(x) end
sumi.sin = sin

---The cosine of an angle in radians.
---@param x sumi.Any
---@return sumi.Number
---@nodiscard
function cos(x) end
sumi.cos = cos

---The tangent of an angle in radians.
---@param x sumi.Any
---@return sumi.Number
---@nodiscard
function tan(x) end
sumi.tan = tan

---The angle whose sine is `x`.
---@param x sumi.Any
---@return sumi.Number
---@nodiscard
function asin(x) end
sumi.asin = asin

---The angle whose cosine is `x`.
---@param x sumi.Any
---@return sumi.Number
---@nodiscard
function acos(x) end
sumi.acos = acos

---The angle of the point (`x`, `y`), from -pi to pi.
---@param y sumi.Any
---@param x? sumi.Any # Default: 1.
---@return sumi.Number
---@nodiscard
function atan(y, x) end
sumi.atan = atan

---HLSL's name for `atan(y, x)`.
---@param y sumi.Any
---@param x sumi.Any
---@return sumi.Number
---@nodiscard
function atan2(y, x) end
sumi.atan2 = atan2

---Degrees as radians.
---@param x sumi.Any
---@return sumi.Number
---@nodiscard
function radians(x) end
sumi.radians = radians

---The square root.
---@param x sumi.Any
---@return sumi.Number
---@nodiscard
function sqrt(x) end
sumi.sqrt = sqrt

---`base ^ exponent`. A negative base needs a whole exponent.
---@param base sumi.Any
---@param exponent sumi.Any
---@return sumi.Number
---@nodiscard
function pow(base, exponent) end
sumi.pow = pow

---e to the power `x`.
---@param x sumi.Any
---@return sumi.Number
---@nodiscard
function exp(x) end
sumi.exp = exp

---The natural logarithm.
---@param x sumi.Any
---@return sumi.Number
---@nodiscard
function log(x) end
sumi.log = log

---The length of a vector.
---@param x sumi.Any
---@return sumi.Number
---@nodiscard
function length(x) end
sumi.length = length

---The vector at length 1. Zero stays zero.
---@param x sumi.Any
---@return sumi.Number
---@nodiscard
function normalize(x) end
sumi.normalize = normalize

---The dot product.
---@param a sumi.Any
---@param b sumi.Any
---@return sumi.Number
---@nodiscard
function dot(a, b) end
sumi.dot = dot

---The cross product of two vec3.
---@param a sumi.Any
---@param b sumi.Any
---@return sumi.Number
---@nodiscard
function cross(a, b) end
sumi.cross = cross

---1 where `a` is less than `b`, else 0.
---@param a sumi.Any
---@param b sumi.Any
---@return sumi.Number
---@nodiscard
function lt(a, b) end
sumi.lt = lt

---1 where `a` is greater than `b`, else 0.
---@param a sumi.Any
---@param b sumi.Any
---@return sumi.Number
---@nodiscard
function gt(a, b) end
sumi.gt = gt

---1 where `a` equals `b`, else 0.
---@param a sumi.Any
---@param b sumi.Any
---@return sumi.Number
---@nodiscard
function eq(a, b) end
sumi.eq = eq

---`a` where `condition` is above 0, else `b`.
---@param condition sumi.Any
---@param a sumi.Any
---@param b sumi.Any
---@return sumi.Number
---@nodiscard
function choose(condition, a, b) end
sumi.choose = choose

---Runs from exactly 0 to exactly 1 as `t` does, on a curve.
---@param t sumi.Number
---@param curve? string|sumi.Vector # smooth, linear or hold; or in_, out_ or in_out_ before quad, cubic, quart, sine, expo, circ, back, elastic or bounce; or the four numbers of CSS's `cubic-bezier`. Default: "smooth".
---@return sumi.Value
---@nodiscard
function ease(t, curve) end
sumi.ease = ease

---@class sumi.fields.keyframes
---@field keys? [number, any, string|sumi.Vector|nil]|false|nil|([number, any, string|sumi.Vector|nil]|false|nil|table[])[] # In order of time. A key's curve is for the way to it.
---@field [integer] [number, any, string|sumi.Vector|nil]|false|nil|([number, any, string|sumi.Vector|nil]|false|nil|table[])[] # In order of time. A key's curve is for the way to it.
---@field t? sumi.Number # What the keys' times are of. Default: time.
---@field ease? string|sumi.Vector # The curve of keys that name none. Default: "smooth".

---A number, point or colour that passes through keys, and holds before and after them.
---@param fields? sumi.fields.keyframes|[number, any, string|sumi.Vector|nil]
---@param ... [number, any, string|sumi.Vector|nil]|false|nil|([number, any, string|sumi.Vector|nil]|false|nil|table[])[] # In order of time. A key's curve is for the way to it.
---@return sumi.Value
---@nodiscard
function keyframes(fields, ...) end
sumi.keyframes = keyframes

---A random number from 0 up to 1 for each unit cell, with the same bits on every target.
---@param p sumi.Number|sumi.Vector # Of one, two or three axes.
---@param seed? sumi.Number # A whole number. Default: 0.
---@return sumi.Value
---@nodiscard
function hash(p, seed) end
sumi.hash = hash

---@class sumi.fields.noise
---@field octaves? integer # Each is twice as fine and half as strong; up to 8. Default: 1.
---@field period? sumi.Number|sumi.Vector # It repeats after this many whole cells: a number, or one for each axis. Default: 4096.
---@field seed? sumi.Number # A whole number. Default: 0.

---Smooth noise from 0 to 1, with features about 1 wide, the same on every target.
---@param p sumi.Number|sumi.Vector # Of one, two or three axes.
---@param fields? sumi.fields.noise
---@return sumi.Value
---@nodiscard
function noise(p, fields) end
sumi.noise = noise
