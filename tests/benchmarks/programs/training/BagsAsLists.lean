/-! Multisets represented by lists, compared through multiplicities. -/

namespace Bag

open List

variable {α : Type} [DecidableEq α] {a b : α} {s t u : List α}

def mult (a : α) : List α → Nat
  | [] => 0
  | x :: xs => if x = a then mult a xs + 1 else mult a xs

def withdraw (a : α) : List α → Option (List α)
  | [] => none
  | x :: xs => if x = a then some xs else (withdraw a xs).map (x :: ·)

def pay : List α → List α → Option (List α)
  | [], wallet => some wallet
  | c :: cost, wallet => (withdraw c wallet).bind (pay cost)

def scale : Nat → List α → List α
  | 0, _ => []
  | n + 1, s => s ++ scale n s

def topUp (a : α) (n : Nat) (s : List α) : List α := replicate (n - mult a s) a ++ s

def oddOnes : List α → List α
  | [] => []
  | x :: xs => if x ∈ oddOnes xs then (oddOnes xs).erase x else x :: oddOnes xs

def Within (s t : List α) : Prop := ∀ a, mult a s ≤ mult a t

theorem mult_eq_count (a : α) (s : List α) : mult a s = s.count a := by
  induction s <;> grind [mult]

@[simp] theorem mult_append : mult a (s ++ t) = mult a s + mult a t := by
  simp [mult_eq_count]

theorem mult_pos : 0 < mult a s ↔ a ∈ s := by
  rw [mult_eq_count]
  exact count_pos_iff

theorem mult_eq_zero : mult a s = 0 ↔ a ∉ s := by
  rw [← mult_pos]
  omega

theorem mult_filter (p : α → Bool) : mult a (s.filter p) = if p a then mult a s else 0 := by
  induction s <;> grind [mult]

theorem mult_replicate (n : Nat) : mult a (replicate n b) = if b = a then n else 0 := by
  simp [mult_eq_count, count_replicate]

theorem perm_iff_mult : s ~ t ↔ ∀ a, mult a s = mult a t := by
  simp only [mult_eq_count]
  exact perm_iff_count

theorem nodup_iff_mult : s.Nodup ↔ ∀ a, mult a s ≤ 1 := by
  simp [mult_eq_count, nodup_iff_count]

theorem withdraw_eq_none : withdraw a s = none ↔ a ∉ s := by
  fun_induction withdraw a s <;> grind [Option.map_eq_none_iff]

theorem perm_of_withdraw (h : withdraw a s = some t) : s ~ a :: t := by
  induction s generalizing t with
  | nil => simp [withdraw] at h
  | cons x xs ih =>
    unfold withdraw at h
    split at h
    · simp_all
    · obtain ⟨r, hr, rfl⟩ := Option.map_eq_some_iff.mp h
      exact ((ih hr).cons x).trans (Perm.swap a x r)

theorem length_of_withdraw (h : withdraw a s = some t) : s.length = t.length + 1 := by
  simpa using (perm_of_withdraw h).length_eq

theorem mult_of_withdraw (h : withdraw a s = some t) (b : α) : mult b s = mult b (a :: t) := by
  revert b
  rw [← perm_iff_mult]
  exact perm_of_withdraw h

theorem withdraw_of_mem (h : a ∈ s) : withdraw a s = some (s.erase a) := by
  fun_induction withdraw a s <;> grind

theorem sublist_of_withdraw (h : withdraw a s = some t) : t <+ s := by
  by_cases ha : a ∈ s
  · rw [withdraw_of_mem ha] at h
    cases h
    exact erase_sublist
  · simp [withdraw_eq_none.mpr ha] at h

theorem pay_self (s t : List α) : pay s (s ++ t) = some t := by
  induction s <;> simp_all [pay, withdraw]

theorem pay_append (s t u : List α) : pay (s ++ t) u = (pay s u).bind (pay t) := by
  induction s generalizing u with
  | nil => simp [pay]
  | cons c s ih =>
    simp only [cons_append, pay]
    cases withdraw c u <;> simp [ih]

theorem mult_of_pay (h : pay s t = some u) (a : α) : mult a t = mult a s + mult a u := by
  induction s generalizing t with
  | nil => simp_all [pay, mult]
  | cons c s ih =>
    rw [pay, Option.bind_eq_some_iff] at h
    obtain ⟨w, hw, hp⟩ := h
    have := mult_of_withdraw hw a
    grind [mult]

theorem perm_of_pay (h : pay s t = some u) : t ~ s ++ u := by
  rw [perm_iff_mult]
  intro a
  simp [mult_of_pay h]

theorem length_of_pay (h : pay s t = some u) : u.length = t.length - s.length := by
  have := (perm_of_pay h).length_eq
  grind

theorem sublist_of_pay (h : pay s t = some u) : u <+ t := by
  induction s generalizing t with
  | nil => simp_all [pay]
  | cons c s ih =>
    simp only [pay, Option.bind_eq_some_iff] at h
    rcases h with ⟨w, hw, hp⟩
    exact (ih hp).trans (sublist_of_withdraw hw)

theorem Within.refl (s : List α) : Within s s := by
  simp [Within]

theorem Within.trans (h : Within s t) (g : Within t u) : Within s u := by
  intro a
  exact Nat.le_trans (h a) (g a)

theorem Within.antisymm (h : Within s t) (g : Within t s) : s ~ t := by
  rw [perm_iff_mult]
  intro a
  specialize h a
  specialize g a
  omega

theorem Within.mem (h : Within s t) (ha : a ∈ s) : a ∈ t := by
  rw [← mult_pos] at ha ⊢
  have := h a
  omega

theorem Within.nodup (h : Within s t) (ht : t.Nodup) : s.Nodup := by
  rw [nodup_iff_mult] at *
  grind [Within]

theorem Within.filter (p : α → Bool) (h : Within s t) : Within (s.filter p) (t.filter p) := by
  intro a
  simp only [mult_filter]
  split
  · exact h a
  · omega

theorem within_of_sublist (h : s <+ t) : Within s t := by
  intro a
  simp only [mult_eq_count]
  exact h.count_le a

theorem within_cancel : Within (u ++ s) (u ++ t) ↔ Within s t := by
  simp [Within]

theorem within_nil : Within s [] ↔ s = [] := by
  constructor
  · intro h
    apply eq_nil_iff_forall_not_mem.mpr
    intro a ha
    simpa using h.mem ha
  · rintro rfl
    apply Within.refl

theorem Within.pays (h : Within s t) : ∃ u, pay s t = some u := by
  induction s generalizing t with
  | nil => exact ⟨t, rfl⟩
  | cons c s ih =>
    have hw := withdraw_of_mem (h.mem mem_cons_self)
    rw [pay, hw]
    apply ih
    intro a
    have := mult_of_withdraw hw a
    have := h a
    grind [mult]

theorem within_iff_pay : Within s t ↔ (pay s t).isSome := by
  rw [Option.isSome_iff_exists]
  refine ⟨Within.pays, ?_⟩
  rintro ⟨u, hu⟩ a
  simp [mult_of_pay hu]

theorem Within.length_le (h : Within s t) : s.length ≤ t.length := by
  obtain ⟨u, hu⟩ := h.pays
  simp [(perm_of_pay hu).length_eq]

theorem Within.perm_of_length (h : Within s t) (hl : t.length ≤ s.length) : t ~ s := by
  obtain ⟨u, hu⟩ := h.pays
  have hp := perm_of_pay hu
  have : u = [] := by
    rw [← length_eq_zero_iff, length_of_pay hu]
    omega
  simpa [this] using hp

theorem mult_scale (n : Nat) : mult a (scale n s) = n * mult a s := by
  induction n <;> grind [scale, mult, mult_append]

theorem length_scale (n : Nat) : (scale n s).length = n * s.length := by
  induction n <;> grind [scale]

theorem mem_scale {n : Nat} : a ∈ scale n s ↔ 0 < n ∧ a ∈ s := by
  fun_induction scale n s <;> grind

theorem scale_append_perm (n : Nat) : scale n (s ++ t) ~ scale n s ++ scale n t := by
  apply perm_iff_mult.mpr
  simp [mult_scale, Nat.mul_add]

theorem scale_mono {m n : Nat} (h : m ≤ n) (g : Within s t) : Within (scale m s) (scale n t) := by
  intro a
  rw [mult_scale, mult_scale]
  exact Nat.mul_le_mul h (g a)

theorem mult_topUp (n : Nat) :
    mult b (topUp a n s) = if a = b then max n (mult b s) else mult b s := by
  rw [topUp, mult_append, mult_replicate]
  grind

theorem topUp_of_le {n : Nat} (h : n ≤ mult a s) : topUp a n s = s := by
  simp [topUp, Nat.sub_eq_zero_of_le h]

theorem topUp_comm (m n : Nat) : topUp a m (topUp b n s) ~ topUp b n (topUp a m s) := by
  rw [perm_iff_mult]
  intro c
  simp only [mult_topUp]
  grind

theorem topUp_least {n : Nat} (h : Within s t) (hn : n ≤ mult a t) : Within (topUp a n s) t := by
  intro b
  have := h b
  grind [mult_topUp]

theorem nodup_oddOnes (s : List α) : (oddOnes s).Nodup := by
  induction s with
  | nil => simp [oddOnes]
  | cons x xs ih =>
    rw [oddOnes]
    split
    · exact ih.erase x
    · simp_all

theorem mem_oddOnes : a ∈ oddOnes s ↔ mult a s % 2 = 1 := by
  induction s with
  | nil => simp [oddOnes, mult]
  | cons x xs ih =>
    rw [oddOnes, mult]
    split
    · rw [(nodup_oddOnes xs).mem_erase_iff]
      grind
    · grind

theorem oddOnes_double (s : List α) : oddOnes (s ++ s) = [] := by
  rw [eq_nil_iff_forall_not_mem]
  intro a
  rw [mem_oddOnes, mult_append]
  omega

theorem oddOnes_perm (h : s ~ t) : oddOnes s ~ oddOnes t := by
  rw [perm_ext_iff_of_nodup (nodup_oddOnes s) (nodup_oddOnes t)]
  intro a
  simp [mem_oddOnes, perm_iff_mult.mp h a]

end Bag
