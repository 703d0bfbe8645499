/-! Lossless codecs for streams of samples: differences, runs of zeros and variable-width words. -/

namespace Samples

def toDeltas (p : Int) : List Int → List Int
  | [] => []
  | x :: xs => (x - p) :: toDeltas x xs

def ofDeltas (p : Int) : List Int → List Int
  | [] => []
  | d :: ds => (p + d) :: ofDeltas (p + d) ds

def deltaLoop (p : Int) (out : List Int) : List Int → List Int
  | [] => out.reverse
  | x :: xs => deltaLoop x ((x - p) :: out) xs

def sparsify (z : Nat) : List Int → List (Nat × Int) × Nat
  | [] => ([], z)
  | x :: xs =>
    if x = 0 then sparsify (z + 1) xs else ((z, x) :: (sparsify 0 xs).1, (sparsify 0 xs).2)

def densify : List (Nat × Int) → Nat → List Int
  | [], z => List.replicate z 0
  | (n, x) :: ps, z => List.replicate n 0 ++ x :: densify ps z

def putVar (n : Nat) : List Nat := if n < 128 then [n] else (n % 128 + 128) :: putVar (n / 128)

def getVar : List Nat → Option (Nat × List Nat)
  | [] => none
  | b :: bs =>
    if b < 128 then some (b, bs)
    else match getVar bs with
      | none => none
      | some (n, r) => some (b - 128 + 128 * n, r)

def putVars : List Nat → List Nat
  | [] => []
  | n :: ns => putVar n ++ putVars ns

def getVars : Nat → List Nat → Option (List Nat)
  | 0, _ => some []
  | k + 1, bs =>
    match getVar bs with
    | none => none
    | some (n, r) => (getVars k r).map (n :: ·)

@[simp] theorem length_toDeltas (p : Int) (xs : List Int) : (toDeltas p xs).length = xs.length := by
  induction xs generalizing p <;> simp [toDeltas, *]

@[simp] theorem ofDeltas_toDeltas (p : Int) (xs : List Int) : ofDeltas p (toDeltas p xs) = xs := by
  induction xs generalizing p <;> grind [toDeltas, ofDeltas]

@[simp] theorem toDeltas_ofDeltas (p : Int) (ds : List Int) : toDeltas p (ofDeltas p ds) = ds := by
  fun_induction ofDeltas p ds <;> grind [toDeltas]

theorem length_ofDeltas (p : Int) (ds : List Int) : (ofDeltas p ds).length = ds.length := by
  rw [← length_toDeltas p, toDeltas_ofDeltas]

theorem toDeltas_inj {p : Int} {xs ys : List Int} (h : toDeltas p xs = toDeltas p ys) :
    xs = ys := by
  simpa using congrArg (ofDeltas p) h

theorem toDeltas_surj (p : Int) (ds : List Int) : ∃ xs, toDeltas p xs = ds := by
  exists ofDeltas p ds
  simp

theorem toDeltas_eq_iff {p : Int} {xs ds : List Int} : toDeltas p xs = ds ↔ xs = ofDeltas p ds := by
  constructor <;> rintro rfl <;> simp

theorem deltaLoop_correct (p : Int) (xs : List Int) : deltaLoop p [] xs = toDeltas p xs := by
  suffices h : ∀ out, deltaLoop p out xs = out.reverse ++ toDeltas p xs from h []
  induction xs generalizing p <;> simp [deltaLoop, toDeltas, *]

theorem ofDeltas_append (p : Int) (ds es : List Int) :
    ofDeltas p (ds ++ es) = ofDeltas p ds ++ ofDeltas (p + ds.sum) es := by
  induction ds generalizing p <;> simp [ofDeltas, Int.add_assoc, *]

theorem toDeltas_take (p : Int) (xs : List Int) (n : Nat) :
    toDeltas p (xs.take n) = (toDeltas p xs).take n := by
  induction xs generalizing p n with
  | nil => simp [toDeltas]
  | cons x xs ih => cases n <;> simp [toDeltas, ih]

theorem ofDeltas_take (p : Int) (ds : List Int) (n : Nat) :
    (ofDeltas p ds).take n = ofDeltas p (ds.take n) := by
  rw [← toDeltas_eq_iff, toDeltas_take]
  simp

theorem toDeltas_offset (p c : Int) (xs : List Int) :
    toDeltas (p + c) (xs.map (· + c)) = toDeltas p xs := by
  induction xs generalizing p <;> grind [toDeltas]

theorem sum_toDeltas (p x : Int) (xs : List Int) : (toDeltas p (xs ++ [x])).sum = x - p := by
  induction xs generalizing p <;> grind [toDeltas]

theorem toDeltas_flat (p : Int) (n : Nat) :
    toDeltas p (List.replicate n p) = List.replicate n 0 := by
  induction n <;> simp [List.replicate_succ, toDeltas, *]

theorem densify_sparsify (xs : List Int) : densify (sparsify 0 xs).1 (sparsify 0 xs).2 = xs := by
  suffices h : ∀ z, densify (sparsify z xs).1 (sparsify z xs).2 = List.replicate z 0 ++ xs from h 0
  intro z
  fun_induction sparsify z xs <;> simp_all [densify, List.replicate_succ']

theorem sparsify_inj {xs ys : List Int} (h : sparsify 0 xs = sparsify 0 ys) : xs = ys := by
  rw [← densify_sparsify xs, h, densify_sparsify]

theorem sparsify_nonzero (z : Nat) (xs : List Int) : ∀ e ∈ (sparsify z xs).1, e.2 ≠ 0 := by
  fun_induction sparsify z xs <;> grind

theorem length_sparsify (z : Nat) (xs : List Int) :
    (sparsify z xs).1.length + xs.count 0 = xs.length := by
  fun_induction sparsify z xs <;> grind

theorem sparsify_zeros (z n : Nat) (xs : List Int) :
    sparsify z (List.replicate n 0 ++ xs) = sparsify (z + n) xs := by
  induction n generalizing z with
  | zero => simp
  | succ n ih =>
    simp [List.replicate_succ, sparsify, ih]
    grind

theorem sparsify_silence (n : Nat) : sparsify 0 (List.replicate n 0) = ([], n) := by
  simpa [sparsify] using sparsify_zeros 0 n []

theorem sparsify_densify {ps : List (Nat × Int)} (z : Nat) (h : ∀ e ∈ ps, e.2 ≠ 0) :
    sparsify 0 (densify ps z) = (ps, z) := by
  induction ps with
  | nil => exact sparsify_silence z
  | cons e ps ih =>
    obtain ⟨n, x⟩ := e
    rw [densify, sparsify_zeros]
    rw [List.forall_mem_cons] at h
    grind [sparsify]

theorem putVar_ne_nil (n : Nat) : putVar n ≠ [] := by
  unfold putVar
  split <;> simp

theorem putVar_bytes (n : Nat) : ∀ b ∈ putVar n, b < 256 := by
  fun_induction putVar n <;> grind

theorem getVar_putVar (n : Nat) (r : List Nat) : getVar (putVar n ++ r) = some (n, r) := by
  fun_induction putVar n <;> grind [getVar]

theorem putVar_prefix_free {m n : Nat} {r s : List Nat} (h : putVar m ++ r = putVar n ++ s) :
    m = n ∧ r = s := by
  have := congrArg getVar h
  simpa [getVar_putVar] using this

theorem putVar_inj {m n : Nat} (h : putVar m = putVar n) : m = n := by
  have := @putVar_prefix_free m n [] []
  simp_all

theorem eq_of_putVar_prefix {m n : Nat} (h : putVar m <+: putVar n) : m = n := by
  obtain ⟨t, ht⟩ := h
  have := @putVar_prefix_free m n t []
  grind

theorem putVar_bound (n : Nat) : n < 128 ^ (putVar n).length := by
  fun_induction putVar n with
  | case1 n h => simpa using h
  | case2 n h ih =>
    rw [List.length_cons, Nat.pow_succ]
    omega

theorem putVar_short {n k : Nat} (h : n < 128 ^ (k + 1)) : (putVar n).length ≤ k + 1 := by
  induction k generalizing n with
  | zero =>
    rw [putVar]
    grind
  | succ k ih =>
    have := @ih (n / 128) (by omega)
    rw [putVar]
    grind

theorem getVar_consumes {bs r : List Nat} {n : Nat} (h : getVar bs = some (n, r)) :
    r.length < bs.length := by
  fun_induction getVar bs generalizing n r <;> grind

theorem getVar_none {bs : List Nat} : getVar bs = none ↔ ∀ b ∈ bs, 128 ≤ b := by
  fun_induction getVar bs <;> simp only [List.forall_mem_cons] <;> grind

theorem getVar_extend {bs r : List Nat} {n : Nat} (t : List Nat) (h : getVar bs = some (n, r)) :
    getVar (bs ++ t) = some (n, r ++ t) := by
  fun_induction getVar bs generalizing n r <;> grind [getVar]

theorem putVars_append (a b : List Nat) : putVars (a ++ b) = putVars a ++ putVars b := by
  induction a <;> simp [putVars, *]

theorem length_le_putVars (ns : List Nat) : ns.length ≤ (putVars ns).length := by
  induction ns with
  | nil => simp
  | cons n ns ih =>
    have := List.length_pos_iff.mpr (putVar_ne_nil n)
    grind [putVars]

theorem getVars_putVars (ns r : List Nat) : getVars ns.length (putVars ns ++ r) = some ns := by
  induction ns <;> simp [getVars, putVars, getVar_putVar, *]

theorem getVars_length {k : Nat} {bs ns : List Nat} (h : getVars k bs = some ns) :
    ns.length = k := by
  fun_induction getVars k bs generalizing ns <;> grind [Option.map_eq_some_iff]

theorem putVars_inj {a b : List Nat} (h : putVars a = putVars b) : a = b := by
  induction a generalizing b with
  | nil => cases b <;> simp_all [putVars, putVar_ne_nil]
  | cons m a ih =>
    cases b with
    | nil => simp [putVars, putVar_ne_nil] at h
    | cons n b =>
      obtain ⟨rfl, e⟩ := putVar_prefix_free h
      rw [ih e]

theorem putVars_small {ns : List Nat} (h : ∀ n ∈ ns, n < 128) : putVars ns = ns := by
  induction ns with
  | nil => rfl
  | cons n ns ih =>
    rw [putVars, putVar]
    grind

end Samples
