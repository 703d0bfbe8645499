/-! An endless punched tape, with blocks of symbols stamped on it and read back. -/

namespace Punch

abbrev Strip := Nat → Nat

def poke (t : Strip) (i v : Nat) : Strip := fun j => if j = i then v else t j

def stamp (t : Strip) (i : Nat) : List Nat → Strip
  | [] => t
  | v :: vs => stamp (poke t i v) (i + 1) vs

def readAux (t : Strip) (i : Nat) : Nat → List Nat → List Nat
  | 0, acc => acc
  | n + 1, acc => readAux t i n (t (i + n) :: acc)

def readOff (t : Strip) (i n : Nat) : List Nat := readAux t i n []
def duplicate (t : Strip) (src dst n : Nat) : Strip := stamp t dst (readOff t src n)
def rubOut (t : Strip) (i n : Nat) : Strip := stamp t i (List.replicate n 0)

inductive Shows (t : Strip) : Nat → List Nat → Prop
  | nil (i) : Shows t i []
  | cons {i v vs} : t i = v → Shows t (i + 1) vs → Shows t i (v :: vs)

variable {t u : Strip} {i j n : Nat} {xs ys : List Nat}

theorem readAux_eq (t i n acc) : readAux t i n acc = (List.range' i n).map t ++ acc := by
  induction n generalizing acc <;> simp [readAux, List.range'_concat, *]

theorem readOff_eq (t i n) : readOff t i n = (List.range' i n).map t := by
  simpa [readOff] using readAux_eq t i n []

@[simp] theorem length_readOff (t i n) : (readOff t i n).length = n := by
  simp [readOff_eq]

theorem readOff_succ (t i n) : readOff t i (n + 1) = t i :: readOff t (i + 1) n := by
  simp only [readOff_eq, List.range'_succ, List.map_cons]

theorem readOff_one (t i) : readOff t i 1 = [t i] := by
  exact readOff_succ t i 0

theorem readOff_eq_nil : readOff t i n = [] ↔ n = 0 := by
  rw [← List.length_eq_zero_iff, length_readOff]

theorem stamp_outside (h : j < i ∨ i + xs.length ≤ j) : stamp t i xs j = t j := by
  induction xs generalizing t i with
  | nil => rfl
  | cons v vs ih =>
    rw [stamp, ih (by grind)]
    exact if_neg (by grind)

theorem stamp_before (h : j < i) : stamp t i xs j = t j := by
  exact stamp_outside (.inl h)

theorem stamp_end (t i xs) : stamp t i xs (i + xs.length) = t (i + xs.length) := by
  apply stamp_outside
  omega

theorem stamp_head (t i v vs) : stamp t i (v :: vs) i = v := by
  rw [stamp, stamp_before (Nat.lt_succ_self i)]
  simp [poke]

theorem stamp_append (t i xs ys) :
    stamp t i (xs ++ ys) = stamp (stamp t i xs) (i + xs.length) ys := by
  induction xs generalizing t i <;> grind [stamp]

theorem stamp_concat (t i xs v) :
    stamp t i (xs ++ [v]) = poke (stamp t i xs) (i + xs.length) v := by
  simpa [stamp] using stamp_append t i xs [v]

theorem poke_self (t i) : poke t i (t i) = t := by
  funext j
  grind [poke]

theorem shows_cons {v} : Shows t i (v :: xs) ↔ t i = v ∧ Shows t (i + 1) xs := by
  refine ⟨fun h => ?_, fun h => .cons h.1 h.2⟩
  cases h
  constructor <;> assumption

theorem shows_singleton {v} : Shows t i [v] ↔ t i = v := by
  simp [shows_cons, Shows.nil]

theorem shows_append : Shows t i (xs ++ ys) ↔ Shows t i xs ∧ Shows t (i + xs.length) ys := by
  induction xs generalizing i <;> grind [shows_cons, Shows.nil]

theorem shows_readOff (t i n) : Shows t i (readOff t i n) := by
  induction n generalizing i with
  | zero => exact .nil i
  | succ n ih =>
    rw [readOff_succ]
    exact .cons rfl (ih _)

theorem shows_stamp (t i xs) : Shows (stamp t i xs) i xs := by
  induction xs generalizing t i with
  | nil => constructor
  | cons v vs ih => exact .cons (stamp_head ..) (ih _ _)

theorem Shows.left (h : Shows t i (xs ++ ys)) : Shows t i xs := by
  exact (shows_append.mp h).1

theorem Shows.right (h : Shows t i (xs ++ ys)) : Shows t (i + xs.length) ys := by
  exact (shows_append.mp h).2

theorem Shows.of_prefix (h : Shows t i ys) (p : xs <+: ys) : Shows t i xs := by
  obtain ⟨r, rfl⟩ := p
  exact h.left

theorem Shows.take (h : Shows t i xs) (n) : Shows t i (xs.take n) := by
  exact h.of_prefix (List.take_prefix n xs)

theorem Shows.middle {v} (h : Shows t i (xs ++ v :: ys)) : t (i + xs.length) = v := by
  exact (shows_cons.mp h.right).1

theorem Shows.exists_pos {v} (h : Shows t i xs) (m : v ∈ xs) : ∃ k, t (i + k) = v := by
  obtain ⟨l, r, rfl⟩ := List.append_of_mem m
  exact ⟨_, h.middle⟩

theorem Shows.read_eq (h : Shows t i xs) : readOff t i xs.length = xs := by
  induction h with
  | nil => rfl
  | cons e _ ih => rw [List.length_cons, readOff_succ, e, ih]

theorem shows_iff : Shows t i xs ↔ readOff t i xs.length = xs := by
  refine ⟨Shows.read_eq, fun h => ?_⟩
  simpa only [h] using shows_readOff t i xs.length

theorem Shows.unique (h : Shows t i xs) (g : Shows t i ys) (e : xs.length = ys.length) :
    xs = ys := by
  rw [← h.read_eq, e, g.read_eq]

theorem Shows.congr (h : Shows t i xs) (e : ∀ j, i ≤ j → j < i + xs.length → u j = t j) :
    Shows u i xs := by
  induction h with
  | nil => constructor
  | cons a _ ih =>
    constructor
    · grind
    · apply ih
      grind

theorem Shows.frame (h : Shows t i xs) (d : i + xs.length ≤ j ∨ j + ys.length ≤ i) :
    Shows (stamp t j ys) i xs := by
  refine h.congr fun k _ _ => ?_
  apply stamp_outside
  omega

theorem Shows.poke_before (h : Shows t i xs) (d : j < i) (v) : Shows (poke t j v) i xs := by
  exact h.frame (ys := [v]) (.inr d)

theorem Shows.extend (h : Shows t i xs) (ys) : Shows (stamp t (i + xs.length) ys) i (xs ++ ys) := by
  rw [shows_append]
  exact ⟨h.frame (by omega), shows_stamp ..⟩

theorem Shows.stamp_eq (h : Shows t i xs) : stamp t i xs = t := by
  induction h with
  | nil => rfl
  | cons e _ ih => rw [stamp, ← e, poke_self, ih]

theorem readOff_stamp (t i xs) : readOff (stamp t i xs) i xs.length = xs := by
  exact (shows_stamp t i xs).read_eq

theorem stamp_readOff (t i n) : stamp t i (readOff t i n) = t := by
  exact (shows_readOff t i n).stamp_eq

theorem stamp_idem (t i xs) : stamp (stamp t i xs) i xs = stamp t i xs := by
  rw [(shows_stamp t i xs).stamp_eq]

theorem stamp_eq_self : stamp t i xs = t ↔ Shows t i xs := by
  refine ⟨fun h => ?_, Shows.stamp_eq⟩
  simpa only [h] using shows_stamp t i xs

theorem readOff_add (t i m n) : readOff t i (m + n) = readOff t i m ++ readOff t (i + m) n := by
  apply (shows_readOff ..).unique
  · simp [shows_append, shows_readOff]
  · simp

theorem readOff_rubOut (t i n) : readOff (rubOut t i n) i n = List.replicate n 0 := by
  simpa [rubOut] using readOff_stamp t i (List.replicate n 0)

theorem rubOut_idem (t i n) : rubOut (rubOut t i n) i n = rubOut t i n := by
  simp only [rubOut, stamp_idem]

theorem rubOut_add (t i m n) : rubOut t i (m + n) = rubOut (rubOut t i m) (i + m) n := by
  simpa [rubOut] using stamp_append t i (List.replicate m 0) (List.replicate n 0)

theorem duplicate_self (t i n) : duplicate t i i n = t := by
  rw [duplicate, stamp_readOff]

theorem readOff_duplicate (t i j n) : readOff (duplicate t i j n) j n = readOff t i n := by
  simpa [duplicate] using readOff_stamp t j (readOff t i n)

theorem Shows.copied (h : Shows t i xs) (j) : Shows (duplicate t i j xs.length) j xs := by
  rw [duplicate, h.read_eq]
  apply shows_stamp

theorem Shows.doubled (h : Shows t i xs) :
    Shows (duplicate t i (i + xs.length) xs.length) i (xs ++ xs) := by
  simpa only [duplicate, h.read_eq] using h.extend xs

theorem readOff_stamp_of_le (h : i + n ≤ j) : readOff (stamp t j ys) i n = readOff t i n := by
  have k : Shows (stamp t j ys) i (readOff t i n) := (shows_readOff t i n).frame (by simp [h])
  simpa using k.read_eq

end Punch
