/-! Square bitmaps as region quadtrees, addressed by paths of quadrants. -/

inductive Corner where
  | nw | ne | sw | se

inductive Region where
  | solid (ink : Bool)
  | quad (a b c d : Region)

def Corner.opposite : Corner → Corner
  | nw => se
  | ne => sw
  | sw => ne
  | se => nw

def Corner.left : Corner → Corner
  | nw => sw
  | ne => nw
  | se => ne
  | sw => se

theorem Corner.left_left (q : Corner) : q.left.left = q.opposite := by
  cases q <;> rfl

theorem Corner.left_ne (q : Corner) : q.left ≠ q := by
  cases q <;> simp [left]

theorem Corner.left_surjective (q : Corner) : ∃ p : Corner, p.left = q := by
  exists q.opposite.left
  cases q <;> rfl

namespace Region

def zoom : Region → Corner → Region
  | solid i, _ => solid i
  | quad a _ _ _, .nw => a
  | quad _ b _ _, .ne => b
  | quad _ _ c _, .sw => c
  | quad _ _ _ d, .se => d

def pixel : Region → List Corner → Option Bool
  | solid i, _ => some i
  | quad .., [] => none
  | quad a b c d, q :: p => ((quad a b c d).zoom q).pixel p

def depth : Region → Nat
  | solid _ => 0
  | quad a b c d => max (max a.depth b.depth) (max c.depth d.depth) + 1

def tiles : Region → List Bool
  | solid i => [i]
  | quad a b c d => a.tiles ++ b.tiles ++ c.tiles ++ d.tiles

def splits : Region → Nat
  | solid _ => 0
  | quad a b c d => a.splits + b.splits + c.splits + d.splits + 1

def invert : Region → Region
  | solid i => solid !i
  | quad a b c d => quad a.invert b.invert c.invert d.invert

def spin : Region → Region
  | solid i => solid i
  | quad a b c d => quad c.spin a.spin d.spin b.spin

def area : Region → Nat → Nat
  | solid i, n => if i then 4 ^ n else 0
  | quad .., 0 => 0
  | quad a b c d, n + 1 => a.area n + b.area n + c.area n + d.area n

def stamp : Region → Region → Region
  | solid true, _ => solid true
  | solid false, s => s
  | quad a b c d, s =>
    quad (a.stamp (s.zoom .nw)) (b.stamp (s.zoom .ne)) (c.stamp (s.zoom .sw)) (d.stamp (s.zoom .se))

def Uniform (i : Bool) : Region → Prop
  | solid j => j = i
  | quad a b c d => a.Uniform i ∧ b.Uniform i ∧ c.Uniform i ∧ d.Uniform i

def assemble (f : Corner → Region) : Region := quad (f .nw) (f .ne) (f .sw) (f .se)

def coarsen : Nat → Region → Region
  | _, solid i => solid i
  | 0, quad .. => solid true
  | n + 1, quad a b c d => quad (coarsen n a) (coarsen n b) (coarsen n c) (coarsen n d)

inductive Fits : Nat → Region → Prop where
  | solid (n i) : Fits n (solid i)
  | quad {n a b c d} : Fits n a → Fits n b → Fits n c → Fits n d → Fits (n + 1) (quad a b c d)

theorem pixel_cons (r : Region) (q : Corner) (p : List Corner) :
    r.pixel (q :: p) = (r.zoom q).pixel p := by
  cases r <;> simp [pixel, zoom]

theorem zoom_assemble (f : Corner → Region) : (assemble f).zoom = f := by
  funext q
  cases q <;> rfl

theorem assemble_zoom {r : Region} (h : 0 < r.depth) : assemble r.zoom = r := by
  cases r with
  | solid i => simp [depth] at h
  | quad a b c d => rfl

theorem assemble_inj {f g : Corner → Region} (h : assemble f = assemble g) : f = g := by
  rw [← zoom_assemble f, h, zoom_assemble]

theorem depth_zoom (r : Region) (q : Corner) : (r.zoom q).depth ≤ r.depth - 1 := by
  fun_cases zoom r q <;> simp only [depth] <;> omega

theorem length_tiles (r : Region) : r.tiles.length = 3 * r.splits + 1 := by
  induction r <;> grind [tiles, splits]

theorem tiles_mod_three (r : Region) : r.tiles.length % 3 = 1 := by
  rw [length_tiles]
  omega

theorem depth_le_splits (r : Region) : r.depth ≤ r.splits := by
  induction r <;> simp only [depth, splits] <;> omega

theorem Fits.depth_le {n : Nat} {r : Region} (h : Fits n r) : r.depth ≤ n := by
  induction h <;> simp only [depth] <;> omega

theorem fits_of_depth_le {n : Nat} {r : Region} (h : r.depth ≤ n) : Fits n r := by
  induction r generalizing n with
  | solid i => constructor
  | quad a b c d iha ihb ihc ihd =>
    rw [depth] at h
    cases n with
    | zero => omega
    | succ n => refine .quad (iha ?_) (ihb ?_) (ihc ?_) (ihd ?_) <;> omega

theorem Fits.mono {m n : Nat} {r : Region} (h : Fits m r) (hmn : m ≤ n) : Fits n r := by
  apply fits_of_depth_le
  exact Nat.le_trans h.depth_le hmn

theorem Fits.zoom {n : Nat} {r : Region} (h : Fits (n + 1) r) (q : Corner) : Fits n (r.zoom q) := by
  have := h.depth_le
  have := depth_zoom r q
  apply fits_of_depth_le
  omega

theorem Fits.tiles_le {n : Nat} {r : Region} (h : Fits n r) : r.tiles.length ≤ 4 ^ n := by
  induction h with
  | solid n i => exact Nat.pow_pos (by decide)
  | quad =>
    simp only [tiles, List.length_append]
    omega

theorem pixel_defined {r : Region} {p : List Corner} (h : Fits p.length r) :
    ∃ i, r.pixel p = some i := by
  induction p generalizing r with
  | nil =>
    cases h
    simp [pixel]
  | cons q p ih =>
    rw [pixel_cons]
    exact ih (h.zoom q)

theorem pixel_append {r : Region} {p : List Corner} {i : Bool} (h : r.pixel p = some i)
    (s : List Corner) : r.pixel (p ++ s) = some i := by
  fun_induction pixel r p <;> simp_all [pixel]

theorem tiles_zoom (r : Region) (q : Corner) : (r.zoom q).tiles ⊆ r.tiles := by
  intro i hi
  cases r <;> cases q <;> simp_all [zoom, tiles]

theorem pixel_mem_tiles {r : Region} {p : List Corner} {i : Bool} (h : r.pixel p = some i) :
    i ∈ r.tiles := by
  induction p generalizing r with
  | nil => cases r <;> simp_all [pixel, tiles]
  | cons q p ih =>
    rw [pixel_cons] at h
    exact tiles_zoom r q (ih h)

theorem invert_invert (r : Region) : r.invert.invert = r := by
  induction r <;> simp_all [invert]

theorem invert_eq_iff {r s : Region} : r.invert = s ↔ r = s.invert := by
  constructor <;> rintro rfl <;> simp [invert_invert]

theorem invert_ne (r : Region) : r.invert ≠ r := by
  induction r <;> simp_all [invert]

theorem zoom_invert (r : Region) (q : Corner) : r.invert.zoom q = (r.zoom q).invert := by
  cases r <;> cases q <;> rfl

theorem pixel_invert (r : Region) (p : List Corner) : r.invert.pixel p = (r.pixel p).map not := by
  induction p generalizing r with
  | nil => cases r <;> simp [invert, pixel]
  | cons q p ih => simp only [pixel_cons, zoom_invert, ih]

theorem area_invert {n : Nat} {r : Region} (h : Fits n r) : r.invert.area n + r.area n = 4 ^ n := by
  induction h with
  | solid n i => cases i <;> simp [invert, area]
  | quad =>
    simp only [invert, area]
    omega

theorem area_le (r : Region) (n : Nat) : r.area n ≤ 4 ^ n := by
  fun_induction area r n <;> grind

theorem area_succ {n : Nat} {r : Region} (h : Fits n r) : r.area (n + 1) = 4 * r.area n := by
  induction h with
  | solid n i => grind [area]
  | quad =>
    rw [area, area]
    omega

theorem spin_four (r : Region) : r.spin.spin.spin.spin = r := by
  induction r <;> simp [spin, *]

theorem spin_inj {r s : Region} (h : r.spin = s.spin) : r = s := by
  rw [← spin_four r, h, spin_four]

theorem zoom_spin (r : Region) (q : Corner) : r.spin.zoom q = (r.zoom q.left).spin := by
  cases r <;> cases q <;> simp [spin, zoom, Corner.left]

theorem pixel_spin (r : Region) (p : List Corner) : r.spin.pixel p = r.pixel (p.map .left) := by
  induction p generalizing r with
  | nil => cases r <;> rfl
  | cons q p ih => rw [List.map_cons, pixel_cons, pixel_cons, zoom_spin, ih]

theorem pixel_half_turn (r : Region) (p : List Corner) :
    r.spin.spin.pixel p = r.pixel (p.map .opposite) := by
  rw [pixel_spin, pixel_spin, List.map_map]
  congr 2
  funext q
  exact q.left_left

theorem area_spin (r : Region) (n : Nat) : r.spin.area n = r.area n := by
  fun_induction area r n <;> grind [spin, area]

theorem Fits.spin {n : Nat} {r : Region} (h : Fits n r) : Fits n r.spin := by
  induction h <;> constructor <;> assumption

theorem uniform_iff {i : Bool} {r : Region} : r.Uniform i ↔ ∀ j ∈ r.tiles, j = i := by
  induction r <;> simp only [Uniform, tiles, List.forall_mem_append, and_assoc, *]
  simp only [List.mem_singleton, forall_eq]

theorem Uniform.pixel_eq {i j : Bool} {r : Region} {p : List Corner} (h : r.Uniform i)
    (hp : r.pixel p = some j) : j = i := by
  apply uniform_iff.mp h
  exact pixel_mem_tiles hp

theorem area_blank {r : Region} (h : r.Uniform false) (n : Nat) : r.area n = 0 := by
  fun_induction area r n <;> simp_all [Uniform]

theorem uniform_invert {i : Bool} {r : Region} : r.invert.Uniform i ↔ r.Uniform !i := by
  induction r <;> simp_all [invert, Uniform]

theorem area_full {n : Nat} {r : Region} (hf : Fits n r) (h : r.Uniform true) :
    r.area n = 4 ^ n := by
  have h₀ : r.invert.area n = 0 := area_blank (uniform_invert.mpr h) n
  have := area_invert hf
  omega

theorem stamp_blank (r : Region) : r.stamp (solid false) = r := by
  induction r with
  | solid i => cases i <;> rfl
  | quad => simp [stamp, zoom, *]

theorem stamp_invert (r : Region) : (r.stamp r.invert).Uniform true := by
  induction r with
  | solid i => cases i <;> simp [stamp, invert, Uniform]
  | quad => simp_all [stamp, invert, zoom, Uniform]

theorem zoom_stamp (r s : Region) (q : Corner) :
    (r.stamp s).zoom q = (r.zoom q).stamp (s.zoom q) := by
  rcases r with (_ | _) | _ <;> cases q <;> rfl

theorem pixel_stamp {r s : Region} {p : List Corner} {i j : Bool} (hr : r.pixel p = some i)
    (hs : s.pixel p = some j) : (r.stamp s).pixel p = some (i || j) := by
  induction p generalizing r s with
  | nil => rcases r with (_ | _) | _ <;> simp_all [pixel, stamp]
  | cons q p ih =>
    rw [pixel_cons] at hr hs ⊢
    rw [zoom_stamp]
    exact ih hr hs

theorem Fits.stamp {n : Nat} {r s : Region} (hr : Fits n r) (hs : Fits n s) :
    Fits n (r.stamp s) := by
  induction hr generalizing s with
  | solid n i =>
    cases i
    · exact hs
    · constructor
  | quad _ _ _ _ iha ihb ihc ihd =>
    exact .quad (iha (hs.zoom _)) (ihb (hs.zoom _)) (ihc (hs.zoom _)) (ihd (hs.zoom _))

theorem fits_coarsen (n : Nat) (r : Region) : Fits n (coarsen n r) := by
  fun_induction coarsen n r <;> constructor <;> assumption

theorem coarsen_eq_self {n : Nat} {r : Region} : coarsen n r = r ↔ Fits n r := by
  refine ⟨fun h => h ▸ fits_coarsen n r, fun h => ?_⟩
  induction h <;> simp_all [coarsen]

theorem area_coarsen (n : Nat) (r : Region) : r.area n ≤ (coarsen n r).area n := by
  fun_induction coarsen n r <;> grind [area]

end Region
