/-! Move-to-front coding, differential bit coding and bit stuffing, with their round trips. -/

namespace Recency

def toFront (x : Nat) (t : List Nat) : List Nat := x :: t.erase x

def mtfEncode (t : List Nat) : List Nat → List Nat
  | [] => []
  | x :: xs => t.idxOf x :: mtfEncode (toFront x t) xs

def mtfDecode (t : List Nat) : List Nat → Option (List Nat)
  | [] => some []
  | i :: is =>
    match t[i]? with
    | none => none
    | some x => (mtfDecode (toFront x t) is).map (x :: ·)

def lineLevels (p : Bool) : List Bool → List Bool
  | [] => []
  | b :: bs => (p != b) :: lineLevels (p != b) bs

def lineEdges (p : Bool) : List Bool → List Bool
  | [] => []
  | b :: bs => (p != b) :: lineEdges b bs

def stuff (k n : Nat) : List Bool → List Bool
  | [] => []
  | false :: bs => false :: stuff k 0 bs
  | true :: bs => if n < k then true :: stuff k (n + 1) bs else true :: false :: stuff k 0 bs

def unstuff (k n : Nat) : List Bool → List Bool
  | [] => []
  | b :: bs => if k < n then unstuff k 0 bs else b :: unstuff k (if b then n + 1 else 0) bs

def calm (m n : Nat) : List Bool → Bool
  | [] => true
  | false :: bs => calm m 0 bs
  | true :: bs => n < m && calm m (n + 1) bs

theorem toFront_perm {x : Nat} {t : List Nat} (h : x ∈ t) : (toFront x t).Perm t := by
  unfold toFront
  exact (List.perm_cons_erase h).symm

theorem mem_toFront {x y : Nat} {t : List Nat} : y ∈ toFront x t ↔ y = x ∨ y ∈ t := by
  by_cases h : y = x <;> simp [toFront, h]

theorem length_toFront {x : Nat} {t : List Nat} (h : x ∈ t) : (toFront x t).length = t.length := by
  exact (toFront_perm h).length_eq

theorem toFront_nodup (x : Nat) {t : List Nat} (h : t.Nodup) : (toFront x t).Nodup := by
  rw [toFront, List.nodup_cons]
  exact ⟨h.not_mem_erase, h.erase x⟩

theorem toFront_idem (x : Nat) (t : List Nat) : toFront x (toFront x t) = toFront x t := by
  simp [toFront]

theorem length_mtfEncode (t xs : List Nat) : (mtfEncode t xs).length = xs.length := by
  induction xs generalizing t <;> simp [mtfEncode, *]

theorem lookup_position {x : Nat} {t : List Nat} (h : x ∈ t) : t[t.idxOf x]? = some x := by
  induction t <;> grind

theorem mtf_round_trip {t xs : List Nat} (h : ∀ x ∈ xs, x ∈ t) :
    mtfDecode t (mtfEncode t xs) = some xs := by
  induction xs generalizing t with
  | nil => rfl
  | cons x xs ih =>
    rw [List.forall_mem_cons] at h
    have g : ∀ y ∈ xs, y ∈ toFront x t := by grind [mem_toFront]
    simp [mtfEncode, mtfDecode, lookup_position h.1, ih g]

theorem mtfEncode_inj {t a b : List Nat} (ha : ∀ x ∈ a, x ∈ t) (hb : ∀ x ∈ b, x ∈ t)
    (h : mtfEncode t a = mtfEncode t b) : a = b := by
  apply Option.some.inj
  rw [← mtf_round_trip ha, h, mtf_round_trip hb]

theorem mtfEncode_bound {t xs : List Nat} (h : ∀ x ∈ xs, x ∈ t) :
    ∀ i ∈ mtfEncode t xs, i < t.length := by
  induction xs generalizing t with
  | nil => simp [mtfEncode]
  | cons x xs ih =>
    rw [mtfEncode]
    rw [List.forall_mem_cons] at h ⊢
    refine ⟨List.idxOf_lt_length_of_mem h.1, ?_⟩
    rw [← length_toFront h.1]
    apply ih
    grind [mem_toFront]

theorem mtfEncode_append (t a b : List Nat) :
    mtfEncode t (a ++ b) = mtfEncode t a ++ mtfEncode (a.foldl (fun t x => toFront x t) t) b := by
  induction a generalizing t <;> simp [mtfEncode, *]

theorem mtfEncode_run (x n : Nat) (t : List Nat) :
    mtfEncode (x :: t) (List.replicate n x) = List.replicate n 0 := by
  induction n <;> simp [mtfEncode, List.replicate_succ, toFront, *]

theorem mtfDecode_length {t is xs : List Nat} (h : mtfDecode t is = some xs) :
    xs.length = is.length := by
  fun_induction mtfDecode t is generalizing xs <;> grind [Option.map_eq_some_iff]

theorem edges_levels (p : Bool) (bs : List Bool) : lineEdges p (lineLevels p bs) = bs := by
  induction bs generalizing p <;> simp [lineEdges, lineLevels, *]

theorem levels_edges (p : Bool) (bs : List Bool) : lineLevels p (lineEdges p bs) = bs := by
  fun_induction lineEdges p bs <;> simp [lineLevels, *]

theorem edges_inverted (p : Bool) (bs : List Bool) :
    lineEdges (!p) (bs.map not) = lineEdges p bs := by
  induction bs generalizing p <;> simp [lineEdges, *]

theorem levels_inverted (p : Bool) (bs : List Bool) :
    lineLevels (!p) bs = (lineLevels p bs).map not := by
  have h := edges_inverted p (lineLevels p bs)
  rw [edges_levels] at h
  rw [← levels_edges (!p) (List.map _ _), h]

theorem edges_resync (p q : Bool) (bs : List Bool) :
    (lineEdges p bs).tail = (lineEdges q bs).tail := by
  cases bs <;> rfl

theorem levels_inj {p : Bool} {a b : List Bool} (h : lineLevels p a = lineLevels p b) : a = b := by
  rw [← edges_levels p a, h, edges_levels]

theorem unstuff_stuff (k : Nat) (bs : List Bool) : unstuff k 0 (stuff k 0 bs) = bs := by
  suffices h : ∀ n, n ≤ k → unstuff k n (stuff k n bs) = bs from h 0 (Nat.zero_le k)
  intro n hn
  fun_induction stuff k n bs <;> grind [unstuff]

theorem stuff_inj {k : Nat} {a b : List Bool} (h : stuff k 0 a = stuff k 0 b) : a = b := by
  have := congrArg (unstuff k 0) h
  rwa [unstuff_stuff, unstuff_stuff] at this

theorem sublist_stuff (k n : Nat) (bs : List Bool) : bs.Sublist (stuff k n bs) := by
  fun_induction stuff k n bs <;> grind

theorem count_stuff (k n : Nat) (bs : List Bool) : (stuff k n bs).count true = bs.count true := by
  fun_induction stuff k n bs <;> simp [*]

theorem stuff_overhead (bs : List Bool) : 5 * (stuff 4 0 bs).length ≤ 6 * bs.length := by
  suffices h : ∀ n, 5 * (stuff 4 n bs).length ≤ 6 * bs.length + n from h 0
  intro n
  fun_induction stuff 4 n bs <;> grind

theorem calm_stuff {k n : Nat} (bs : List Bool) (h : n ≤ k) : calm (k + 1) n (stuff k n bs) := by
  fun_induction stuff k n bs <;> grind [calm]

theorem stuff_calm {k n : Nat} {bs : List Bool} (h : calm k n bs) : stuff k n bs = bs := by
  fun_induction stuff k n bs <;> grind [calm]

theorem calm_suffix {m n : Nat} {a b : List Bool} (h : calm m n (a ++ b)) : ∃ j, calm m j b := by
  induction a generalizing n with
  | nil => exact ⟨n, h⟩
  | cons x a ih => cases x <;> grind [calm]

theorem calm_run {m n j : Nat} {b : List Bool} (h : calm m n (List.replicate (j + 1) true ++ b)) :
    n + j < m := by
  induction j generalizing n with
  | zero => simp_all [calm]
  | succ j ih =>
    rw [List.replicate_succ, List.cons_append, calm] at h
    have := @ih (n + 1)
    grind

theorem flag_never_sent (k : Nat) (bs : List Bool) :
    ¬List.replicate (k + 2) true <:+: stuff k 0 bs := by
  rintro ⟨a, b, e⟩
  have h := calm_stuff bs (Nat.zero_le k)
  rw [← e, List.append_assoc] at h
  obtain ⟨j, hj⟩ := calm_suffix h
  have := calm_run hj
  omega

end Recency
