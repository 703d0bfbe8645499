/-! Validating rows of an import in `Except` and `Option`, against unchecked computations. -/

inductive Fault where
  | negative (x : Int)
  | tooBig (x : Nat)
  | overdrawn
  deriving DecidableEq

def toCount (x : Int) : Except Fault Nat := if x < 0 then .error (.negative x) else .ok x.toNat

def addUpTo (cap s x : Nat) : Except Fault Nat :=
  if s + x ≤ cap then .ok (s + x) else .error (.tooBig (s + x))

def debit (s x : Nat) : Option Nat := if x ≤ s then some (s - x) else none

def importAll {ε α β : Type} (f : α → Except ε β) : List α → Except ε (List β)
  | [] => .ok []
  | a :: l =>
    match f a, importAll f l with
    | .error e, _ => .error e
    | .ok _, .error e => .error e
    | .ok b, .ok bs => .ok (b :: bs)

def complaints {ε α β : Type} (f : α → Except ε β) : List α → List ε
  | [] => []
  | a :: l =>
    match f a with
    | .error e => e :: complaints f l
    | .ok _ => complaints f l

def salvage {ε α β : Type} (f : α → Except ε β) (l : List α) : List β :=
  l.filterMap fun a => (f a).toOption

def resolve {α : Type} (table : Array α) (ids : List Nat) : Option (List α) :=
  ids.mapM (table[·]?)

section

variable {ε α β γ : Type} {f : α → Except ε β}

theorem ok_then (a : α) (g : α → Except ε β) : Except.ok a >>= g = g a := by
  rfl

theorem error_then (e : ε) (g : α → Except ε β) : Except.error e >>= g = .error e := by
  rfl

theorem then_eq_ok {x : Except ε α} {b : β} : x >>= f = .ok b ↔ ∃ a, x = .ok a ∧ f a = .ok b := by
  cases x <;> simp [ok_then, error_then]

theorem importAll_eq_mapM (l : List α) : importAll f l = l.mapM f := by
  induction l with
  | nil => rfl
  | cons a l ih =>
    rw [List.mapM_cons, ← ih, importAll]
    cases f a <;> cases importAll f l <;> rfl

theorem importAll_cons_ok {a : α} {l : List α} {r : List β} :
    importAll f (a :: l) = .ok r ↔ ∃ b bs, f a = .ok b ∧ importAll f l = .ok bs ∧ r = b :: bs := by
  rw [importAll]
  split <;> grind

theorem import_keeps_length {l : List α} {r : List β} (h : importAll f l = .ok r) :
    r.length = l.length := by
  induction l generalizing r with
  | nil => simp_all [importAll]
  | cons a l ih =>
    obtain ⟨b, bs, -, hl, rfl⟩ := importAll_cons_ok.mp h
    simp [ih hl]

theorem import_ok_iff_map {l : List α} {r : List β} :
    importAll f l = .ok r ↔ l.map f = r.map .ok := by
  induction l generalizing r with
  | nil => cases r <;> simp [importAll]
  | cons a l ih =>
    rw [importAll_cons_ok]
    cases r <;> grind

theorem import_row_ok {l : List α} {r : List β} (h : importAll f l = .ok r) {a : α} (ha : a ∈ l) :
    ∃ b ∈ r, f a = .ok b := by
  have hm : f a ∈ l.map f := List.mem_map_of_mem ha
  rw [import_ok_iff_map.mp h] at hm
  grind

theorem import_has_source {l : List α} {r : List β} (h : importAll f l = .ok r) {b : β}
    (hb : b ∈ r) : ∃ a ∈ l, f a = .ok b := by
  rw [← List.mem_map, import_ok_iff_map.mp h]
  exact List.mem_map_of_mem hb

theorem import_reverse {l : List α} {r : List β} (h : importAll f l = .ok r) :
    importAll f l.reverse = .ok r.reverse := by
  rw [import_ok_iff_map] at h ⊢
  simp [h]

theorem import_take {l : List α} {r : List β} (h : importAll f l = .ok r) (k : Nat) :
    importAll f (l.take k) = .ok (r.take k) := by
  simp_all [import_ok_iff_map]

theorem import_total {g : α → β} {l : List α} (h : ∀ a ∈ l, f a = .ok (g a)) :
    importAll f l = .ok (l.map g) := by
  rw [import_ok_iff_map, List.map_map]
  exact List.map_congr_left h

theorem import_error_source {l : List α} {e : ε} (h : importAll f l = .error e) :
    ∃ a ∈ l, f a = .error e := by
  fun_induction importAll f l <;> grind

theorem import_error_append {l : List α} {e : ε} (h : importAll f l = .error e) (k : List α) :
    importAll f (l ++ k) = .error e := by
  rw [importAll_eq_mapM] at h ⊢
  rw [List.mapM_append, h]
  rfl

theorem complaints_append (l k : List α) :
    complaints f (l ++ k) = complaints f l ++ complaints f k := by
  fun_induction complaints f l <;> simp_all [complaints]

theorem mem_complaints {l : List α} {e : ε} : e ∈ complaints f l ↔ ∃ a ∈ l, f a = .error e := by
  fun_induction complaints f l <;> grind

theorem first_complaint {l : List α} {e : ε} :
    importAll f l = .error e ↔ (complaints f l).head? = some e := by
  fun_induction importAll f l <;> grind [complaints]

theorem every_row_counted (l : List α) :
    (salvage f l).length + (complaints f l).length = l.length := by
  induction l with
  | nil => rfl
  | cons a l ih =>
    cases h : f a <;> simp [salvage, complaints, h, Except.toOption] at ih ⊢ <;> omega

theorem salvage_of_ok {l : List α} {r : List β} (h : importAll f l = .ok r) : salvage f l = r := by
  induction l generalizing r with
  | nil => simp_all [importAll, salvage]
  | cons a l ih =>
    obtain ⟨b, bs, ha, hl, rfl⟩ := importAll_cons_ok.mp h
    rw [← ih hl]
    simp [salvage, ha, Except.toOption]

theorem no_complaints_of_ok {l : List α} {r : List β} (h : importAll f l = .ok r) :
    complaints f l = [] := by
  have hc := every_row_counted (f := f) l
  rw [salvage_of_ok h, import_keeps_length h] at hc
  simpa using hc

theorem ok_of_no_complaints {l : List α} (h : complaints f l = []) :
    importAll f l = .ok (salvage f l) := by
  cases hr : importAll f l with
  | error e => simp [first_complaint, h] at hr
  | ok r => rw [salvage_of_ok hr]

theorem import_twice {g : β → Except ε γ} {l : List α} {r : List β} (h : importAll f l = .ok r) :
    importAll (fun a => f a >>= g) l = importAll g r := by
  induction l generalizing r with
  | nil =>
    cases h
    rfl
  | cons a l ih =>
    obtain ⟨b, bs, ha, hl, rfl⟩ := importAll_cons_ok.mp h
    simp only [importAll, ha, ih hl, ok_then]

end

theorem toCount_ok {x : Int} {n : Nat} : toCount x = .ok n ↔ x = n := by
  unfold toCount
  split <;> simp <;> omega

theorem toCount_error {x : Int} {e : Fault} (h : toCount x = .error e) : x < 0 := by
  grind [toCount]

theorem counts_round_trip (l : List Nat) : importAll toCount (l.map Int.ofNat) = .ok l := by
  rw [import_ok_iff_map]
  simp [toCount_ok]

theorem counts_nonneg {l : List Int} {r : List Nat} (h : importAll toCount l = .ok r) :
    ∀ x ∈ l, 0 ≤ x := by
  intro x hx
  obtain ⟨n, -, hn⟩ := import_row_ok h hx
  rw [toCount_ok] at hn
  omega

theorem counts_fail {l : List Int} {e : Fault} (h : importAll toCount l = .error e) :
    ∃ x ∈ l, x < 0 := by
  obtain ⟨x, hx, he⟩ := import_error_source h
  exact ⟨x, hx, toCount_error he⟩

theorem addUpTo_ok {cap s x t : Nat} : addUpTo cap s x = .ok t ↔ t = s + x ∧ t ≤ cap := by
  grind [addUpTo]

theorem checked_sum_sound {cap s t : Nat} {l : List Nat} (h : l.foldlM (addUpTo cap) s = .ok t) :
    t = s + l.sum := by
  induction l generalizing s with
  | nil =>
    cases h
    rfl
  | cons x l ih =>
    rw [List.foldlM_cons, then_eq_ok] at h
    obtain ⟨u, hu, ht⟩ := h
    have := ih ht
    grind [addUpTo_ok]

theorem checked_sum_complete {cap s : Nat} {l : List Nat} (h : s + l.sum ≤ cap) :
    l.foldlM (addUpTo cap) s = .ok (s + l.sum) := by
  induction l generalizing s with
  | nil => rfl
  | cons x l ih =>
    rw [List.sum_cons, ← Nat.add_assoc] at h ⊢
    rw [List.foldlM_cons, addUpTo, if_pos (by omega)]
    exact ih h

theorem checked_sum_error {cap s : Nat} {l : List Nat} {e : Fault}
    (h : l.foldlM (addUpTo cap) s = .error e) : cap < s + l.sum := by
  apply Nat.lt_of_not_le
  intro hle
  simp [checked_sum_complete hle] at h

theorem checked_sum_array {cap s t : Nat} {xs : Array Nat} (h : xs.foldlM (addUpTo cap) s = .ok t) :
    t = s + xs.sum := by
  rw [← Array.foldlM_toList] at h
  simpa using checked_sum_sound h

theorem checked_sum_vector {cap s t n : Nat} {v : Vector Nat n}
    (h : v.foldlM (addUpTo cap) s = .ok t) : t = s + v.sum := by
  rcases v with ⟨xs, rfl⟩
  rw [Vector.foldlM_mk] at h
  simpa using checked_sum_array h

theorem resolve_cons {α : Type} (t : Array α) (i : Nat) (ids : List Nat) :
    resolve t (i :: ids) = t[i]?.bind fun a => (resolve t ids).map (a :: ·) := by
  simp [resolve, Option.map_eq_bind, Function.comp_def]

theorem resolve_isSome {α : Type} (t : Array α) (ids : List Nat) :
    (resolve t ids).isSome ↔ ∀ i ∈ ids, i < t.size := by
  induction ids with
  | nil => simp [resolve]
  | cons i ids ih =>
    rw [resolve_cons]
    by_cases h : i < t.size <;> simp [h, ih]

theorem resolve_map {α β : Type} (g : α → β) (t : Array α) (ids : List Nat) :
    resolve (t.map g) ids = (resolve t ids).map (List.map g) := by
  induction ids with
  | nil => simp [resolve]
  | cons i ids ih =>
    simp only [resolve_cons, ih, Array.getElem?_map]
    cases t[i]? <;> cases resolve t ids <;> rfl

theorem resolve_mem {α : Type} {t : Array α} {ids : List Nat} {r : List α}
    (h : resolve t ids = some r) : ∀ a ∈ r, a ∈ t := by
  induction ids generalizing r with
  | nil => simp_all [resolve]
  | cons i ids ih =>
    simp only [resolve_cons, Option.bind_eq_some_iff, Option.map_eq_some_iff] at h
    obtain ⟨b, hb, k, hk, rfl⟩ := h
    rw [List.forall_mem_cons]
    exact ⟨Array.mem_of_getElem? hb, ih hk⟩

theorem resolve_push {α : Type} (t : Array α) (a : α) {ids : List Nat} (h : ∀ i ∈ ids, i < t.size) :
    resolve (t.push a) ids = resolve t ids := by
  induction ids with
  | nil => simp [resolve]
  | cons i ids ih =>
    rw [List.forall_mem_cons] at h
    have hi : (t.push a)[i]? = t[i]? := by grind
    rw [resolve_cons, resolve_cons, ih h.2, hi]

theorem resolve_empty {α : Type} {ids : List Nat} (h : (resolve (#[] : Array α) ids).isSome) :
    ids = [] := by
  rw [resolve_isSome] at h
  cases ids with
  | nil => rfl
  | cons i ids => simpa using h i

theorem same_counts_same_length {l k : List Int} {r : List Nat} (hl : importAll toCount l = .ok r)
    (hk : importAll toCount k = .ok r) : l.length = k.length := by
  rw [← import_keeps_length hl, import_keeps_length hk]
