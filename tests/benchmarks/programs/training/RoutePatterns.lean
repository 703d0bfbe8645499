/-! Patterns for request paths, with wildcards: a matching relation, a matcher and subsumption. -/

inductive Seg where
  | exact (s : String)
  | one
  | many
  deriving DecidableEq

inductive Fits : List Seg → List String → Prop where
  | nil : Fits [] []
  | exact {p w} (s) : Fits p w → Fits (.exact s :: p) (s :: w)
  | one {p w} (s) : Fits p w → Fits (.one :: p) (s :: w)
  | skip {p w} : Fits p w → Fits (.many :: p) w
  | eat {p w} (s) : Fits (.many :: p) w → Fits (.many :: p) (s :: w)

def accepts : List Seg → List String → Bool
  | [], w => w.isEmpty
  | .exact t :: p, s :: w => t == s && accepts p w
  | .one :: p, _ :: w => accepts p w
  | .many :: p, [] => accepts p []
  | .many :: p, s :: w => accepts p (s :: w) || accepts (.many :: p) w
  | _ :: _, [] => false
termination_by p w => p.length + w.length

def shortest : List Seg → List String
  | [] => []
  | .exact s :: p => s :: shortest p
  | .one :: p => "x" :: shortest p
  | .many :: p => shortest p

def Covers (p q : List Seg) : Prop := ∀ w, Fits q w → Fits p w

def Seg.blur : Seg → Seg
  | .exact _ => .one
  | g => g

def dispatch (table : List (List Seg × Nat)) (w : List String) : Option Nat :=
  match table with
  | [] => none
  | (p, h) :: rest => if accepts p w then some h else dispatch rest w

@[simp] theorem fits_nil_left (w : List String) : Fits [] w ↔ w = [] := by
  constructor
  · intro h
    cases h
    rfl
  · rintro rfl
    constructor

@[simp] theorem fits_exact_cons (t s : String) (p : List Seg) (w : List String) :
    Fits (.exact t :: p) (s :: w) ↔ t = s ∧ Fits p w := by
  constructor
  · intro h
    cases h
    simp_all
  · rintro ⟨rfl, h⟩
    exact .exact _ h

@[simp] theorem fits_one_cons (s : String) (p : List Seg) (w : List String) :
    Fits (.one :: p) (s :: w) ↔ Fits p w := by
  refine ⟨fun h => ?_, .one s⟩
  cases h
  assumption

@[simp] theorem fits_cons_nil (g : Seg) (p : List Seg) :
    Fits (g :: p) [] ↔ g = .many ∧ Fits p [] := by
  constructor
  · intro h
    cases h with
    | skip h => exact ⟨rfl, h⟩
  · rintro ⟨rfl, h⟩
    exact .skip h

theorem fits_many_cons (s : String) (p : List Seg) (w : List String) :
    Fits (.many :: p) (s :: w) ↔ Fits p (s :: w) ∨ Fits (.many :: p) w := by
  constructor
  · intro h
    cases h <;> simp [*]
  · rintro (h | h)
    · exact .skip h
    · exact .eat s h

theorem fits_nil_right (p : List Seg) : Fits p [] ↔ ∀ g ∈ p, g = .many := by
  induction p <;> simp_all

theorem accepts_iff (p : List Seg) (w : List String) : accepts p w ↔ Fits p w := by
  fun_induction accepts p w <;> simp_all [fits_many_cons]

theorem accepts_eq_false (p : List Seg) (w : List String) : accepts p w = false ↔ ¬ Fits p w := by
  rw [← accepts_iff]
  simp

theorem fits_absorb {p : List Seg} {w : List String} (h : Fits p w) (u : List String) :
    Fits (.many :: p) (u ++ w) := by
  induction u with
  | nil => exact .skip h
  | cons s u ih => exact .eat s ih

theorem fits_anything (w : List String) : Fits [.many] w := by
  simpa using fits_absorb .nil w

theorem fits_many_inv {p : List Seg} {w : List String} (h : Fits (.many :: p) w) :
    ∃ u v, w = u ++ v ∧ Fits p v := by
  induction w with
  | nil => exact ⟨[], [], rfl, by simpa using h⟩
  | cons s w ih =>
    cases h with
    | skip h => exact ⟨[], _, rfl, h⟩
    | eat _ h =>
      obtain ⟨u, v, rfl, hv⟩ := ih h
      exact ⟨s :: u, v, rfl, hv⟩

theorem fits_many_iff (p : List Seg) (w : List String) :
    Fits (.many :: p) w ↔ ∃ v, v <:+ w ∧ Fits p v := by
  constructor
  · intro h
    obtain ⟨u, v, rfl, hv⟩ := fits_many_inv h
    exact ⟨v, by simp, hv⟩
  · rintro ⟨v, ⟨u, rfl⟩, hv⟩
    exact fits_absorb hv u

theorem fits_append {p q : List Seg} {u w : List String} (h₁ : Fits p u) (h₂ : Fits q w) :
    Fits (p ++ q) (u ++ w) := by
  induction h₁ with
  | nil => exact h₂
  | exact s _ ih => simpa using ih
  | one s _ ih => simpa using ih
  | skip _ ih => exact .skip ih
  | eat s _ ih => exact .eat s ih

theorem fits_split {p q : List Seg} {w : List String} (h : Fits (p ++ q) w) :
    ∃ u v, w = u ++ v ∧ Fits p u ∧ Fits q v := by
  induction p generalizing w with
  | nil => exact ⟨[], w, rfl, .nil, h⟩
  | cons g p ih =>
    rw [List.cons_append] at h
    cases g with
    | exact s =>
      cases h with
      | exact _ h =>
        obtain ⟨u, v, rfl, hu, hv⟩ := ih h
        exact ⟨s :: u, v, rfl, .exact s hu, hv⟩
    | one =>
      cases h with
      | one s h =>
        obtain ⟨u, v, rfl, hu, hv⟩ := ih h
        exact ⟨s :: u, v, rfl, .one s hu, hv⟩
    | many =>
      obtain ⟨x, y, rfl, hy⟩ := fits_many_inv h
      obtain ⟨u, v, rfl, hu, hv⟩ := ih hy
      exact ⟨x ++ u, v, by simp, fits_absorb hu x, hv⟩

theorem fits_literal (u w : List String) : Fits (u.map .exact) w ↔ u = w := by
  induction u generalizing w with
  | nil => simp [eq_comm]
  | cons s u ih => cases w <;> simp [ih]

theorem fits_ones (n : Nat) (w : List String) : Fits (List.replicate n .one) w ↔ w.length = n := by
  induction n generalizing w with
  | zero => simp
  | succ n ih => cases w <;> simp [List.replicate_succ, ih]

theorem fits_mount (u w : List String) : Fits (u.map .exact ++ [.many]) w ↔ u <+: w := by
  constructor
  · intro h
    obtain ⟨x, y, rfl, hx, -⟩ := fits_split h
    simp_all [fits_literal]
  · rintro ⟨v, rfl⟩
    apply fits_append _ (fits_anything v)
    rw [fits_literal]

theorem fits_ending (u w : List String) : Fits (.many :: u.map .exact) w ↔ u <:+ w := by
  simp [fits_many_iff, fits_literal]

theorem fits_reverse {p : List Seg} {w : List String} (h : Fits p w) :
    Fits p.reverse w.reverse := by
  induction p generalizing w with
  | nil => simp_all
  | cons g p ih =>
    obtain ⟨u, v, rfl, hu, hv⟩ := fits_split (p := [g]) h
    rw [List.reverse_cons, List.reverse_append]
    apply fits_append (ih hv)
    cases hu <;> simp_all [fits_anything]

theorem fits_shortest (p : List Seg) : Fits p (shortest p) := by
  fun_induction shortest p <;> simp_all [Fits.skip]

theorem pattern_satisfiable (p : List Seg) : ∃ w, accepts p w := by
  refine ⟨shortest p, ?_⟩
  rw [accepts_iff]
  apply fits_shortest

theorem shortest_le {p : List Seg} {w : List String} (h : Fits p w) :
    (shortest p).length ≤ w.length := by
  induction h <;> grind [shortest]

theorem shortest_append (p q : List Seg) : shortest (p ++ q) = shortest p ++ shortest q := by
  fun_induction shortest p <;> simp_all [shortest]

theorem length_shortest (p : List Seg) : (shortest p).length + p.count .many = p.length := by
  fun_induction shortest p <;> grind

theorem fits_rigid {p : List Seg} {w : List String} (h : Fits p w) (hm : .many ∉ p) :
    w.length = p.length := by
  induction h <;> simp_all

theorem fits_mentions {p : List Seg} {w : List String} {s : String} (h : Fits p w)
    (hs : .exact s ∈ p) : s ∈ w := by
  induction h <;> grind

theorem blur_blur (g : Seg) : g.blur.blur = g.blur := by
  cases g <;> rfl

theorem covers_refl (p : List Seg) : Covers p p := by
  simp [Covers]

theorem covers_trans {p q r : List Seg} (h₁ : Covers p q) (h₂ : Covers q r) : Covers p r := by
  intro w h
  exact h₁ w (h₂ w h)

theorem covers_many (p : List Seg) : Covers [.many] p := by
  intro w _
  apply fits_anything

theorem covers_blur (p : List Seg) : Covers (p.map Seg.blur) p := by
  intro w h
  induction h with
  | nil => constructor
  | exact s _ ih | one s _ ih => exact .one s ih
  | skip _ ih => exact .skip ih
  | eat s _ ih => exact .eat s ih

theorem covers_append {p q p' q' : List Seg} (h₁ : Covers p p') (h₂ : Covers q q') :
    Covers (p ++ q) (p' ++ q') := by
  intro w h
  obtain ⟨u, v, rfl, hu, hv⟩ := fits_split h
  exact fits_append (h₁ u hu) (h₂ v hv)

theorem covers_cons {p q : List Seg} (g : Seg) (h : Covers p q) : Covers (g :: p) (g :: q) := by
  exact covers_append (covers_refl [g]) h

theorem covers_double (p : List Seg) : Covers (.many :: p) (.many :: .many :: p) := by
  have := covers_append (covers_many [.many, .many]) (covers_refl p)
  simpa using this

theorem covers_literal (p : List Seg) (w : List String) : Covers p (w.map .exact) ↔ Fits p w := by
  simp [Covers, fits_literal]

theorem covers_shortest {p q : List Seg} (h : Covers p q) :
    (shortest p).length ≤ (shortest q).length := by
  apply shortest_le
  apply h
  apply fits_shortest

theorem one_not_covers_many : ¬ Covers [.one] [.many] := by
  intro h
  have := h [] (fits_anything [])
  simp at this

theorem dispatch_none (t : List (List Seg × Nat)) (w : List String) :
    dispatch t w = none ↔ ∀ e ∈ t, ¬ Fits e.1 w := by
  simp only [← accepts_iff]
  fun_induction dispatch t w <;> simp_all

theorem dispatch_some {t : List (List Seg × Nat)} {w : List String} {k : Nat}
    (h : dispatch t w = some k) : ∃ p, (p, k) ∈ t ∧ Fits p w := by
  induction t with
  | nil => simp [dispatch] at h
  | cons e t ih =>
    obtain ⟨p, j⟩ := e
    rw [dispatch] at h
    split at h
    · refine ⟨p, ?_, ?_⟩ <;> simp_all [accepts_iff]
    · obtain ⟨q, hq, hf⟩ := ih h
      exact ⟨q, by simp [hq], hf⟩

theorem dispatch_append (s t : List (List Seg × Nat)) (w : List String) :
    dispatch (s ++ t) w = (dispatch s w).or (dispatch t w) := by
  fun_induction dispatch s w <;> simp_all [dispatch]

theorem dispatch_fallback (t : List (List Seg × Nat)) (k : Nat) (w : List String) :
    dispatch (t ++ [([.many], k)]) w = some ((dispatch t w).getD k) := by
  rw [dispatch_append]
  cases dispatch t w <;> simp [dispatch, accepts_iff, fits_anything]

theorem dispatch_shadowed {p q : List Seg} (h : Covers p q) (j k : Nat)
    (t : List (List Seg × Nat)) (w : List String) :
    dispatch ((p, j) :: (q, k) :: t) w = dispatch ((p, j) :: t) w := by
  specialize h w
  simp only [← accepts_iff] at h
  grind [dispatch]

theorem dispatch_swap {p q : List Seg} {w : List String} (h : ¬ (Fits p w ∧ Fits q w))
    (j k : Nat) (t : List (List Seg × Nat)) :
    dispatch ((p, j) :: (q, k) :: t) w = dispatch ((q, k) :: (p, j) :: t) w := by
  grind [dispatch, accepts_iff]

theorem dispatch_total {t : List (List Seg × Nat)} {k : Nat} (h : ([.many], k) ∈ t)
    (w : List String) : dispatch t w ≠ none := by
  intro hn
  rw [dispatch_none] at hn
  exact hn _ h (fits_anything w)

theorem fits_nonempty (w : List String) : Fits [.one, .many] w ↔ w ≠ [] := by
  cases w <;> simp [fits_anything]
