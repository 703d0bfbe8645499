/-! Garden plants with buds, stems and forks: clipping, grafting and routes to a bud. -/

inductive Shoot where
  | bud
  | stem (s : Shoot)
  | fork (a b : Shoot)

namespace Shoot

def buds : Shoot → Nat
  | bud => 1
  | stem s => buds s
  | fork a b => buds a + buds b

def reach : Shoot → Nat
  | bud => 0
  | stem s => reach s + 1
  | fork a b => max (reach a) (reach b) + 1

def graft : Shoot → Shoot → Shoot
  | bud, t => t
  | stem s, t => stem (graft s t)
  | fork a b, t => fork (graft a t) (graft b t)

def clip : Nat → Shoot → Shoot
  | n + 1, stem s => stem (clip n s)
  | n + 1, fork a b => fork (clip n a) (clip n b)
  | _, _ => bud

def dwarf : Shoot → Shoot
  | bud => bud
  | stem s => dwarf s
  | fork a b => fork (dwarf a) (dwarf b)

def cane : Nat → Shoot
  | 0 => bud
  | n + 1 => stem (cane n)

def younger : Shoot → Shoot → Bool
  | bud, _ => true
  | stem s, stem t => younger s t
  | fork a b, fork c d => younger a c && younger b d
  | _, _ => false

inductive Grows : Shoot → Shoot → Prop where
  | sprout (t) : Grows bud t
  | up {s t} : Grows s t → Grows (stem s) (stem t)
  | out {a b c d} : Grows a c → Grows b d → Grows (fork a b) (fork c d)

inductive BudAt : Shoot → Nat → Prop where
  | here : BudAt bud 0
  | along {s n} : BudAt s n → BudAt (stem s) (n + 1)
  | west {a b n} : BudAt a n → BudAt (fork a b) (n + 1)
  | east {a b n} : BudAt b n → BudAt (fork a b) (n + 1)

variable {s t u : Shoot} {m n : Nat}

theorem buds_pos (s) : 0 < buds s := by
  induction s <;> grind [buds]

theorem reach_zero : reach s = 0 ↔ s = bud := by
  cases s <;> simp [reach]

theorem graft_bud : graft s bud = s := by
  induction s <;> simp_all [graft]

theorem graft_assoc : graft (graft s t) u = graft s (graft t u) := by
  induction s <;> simp_all [graft]

theorem buds_graft : buds (graft s t) = buds s * buds t := by
  induction s <;> grind [graft, buds]

theorem reach_graft : reach (graft s t) = reach s + reach t := by
  induction s <;> grind [graft, reach]

theorem graft_cancel (h : graft s t = graft s u) : t = u := by
  induction s <;> simp_all [graft]

theorem graft_idle (h : graft s t = t) : s = bud := by
  rw [← reach_zero]
  have := congrArg reach h
  simpa [reach_graft] using this

theorem graft_not_comm : ∃ s t, graft s t ≠ graft t s := by
  exists stem bud, fork bud bud
  simp [graft]

theorem reach_clip : reach (clip n s) = min n (reach s) := by
  induction s generalizing n <;> cases n <;> simp only [clip, reach] <;> grind

theorem clip_clip : clip m (clip n s) = clip (min m n) s := by
  induction s generalizing m n <;> cases m <;> cases n <;>
    simp only [clip, Nat.add_min_add_right, Nat.zero_min, Nat.min_zero, *]

theorem clip_comm : clip m (clip n s) = clip n (clip m s) := by
  rw [clip_clip, clip_clip]
  rw [Nat.min_comm]

theorem clip_tall (h : reach s ≤ n) : clip n s = s := by
  induction s generalizing n <;> cases n <;> grind [clip, reach]

theorem clip_eq_self : clip n s = s ↔ reach s ≤ n := by
  refine ⟨fun h => ?_, clip_tall⟩
  rw [← h, reach_clip]
  omega

theorem eq_of_clips (h : ∀ n, clip n s = clip n t) : s = t := by
  specialize h (reach s + reach t)
  rwa [clip_tall (by omega), clip_tall (by omega)] at h

theorem buds_dwarf : buds (dwarf s) = buds s := by
  induction s <;> simp_all [dwarf, buds]

theorem dwarf_graft : dwarf (graft s t) = graft (dwarf s) (dwarf t) := by
  induction s <;> simp_all [dwarf, graft]

theorem reach_dwarf (s) : reach (dwarf s) < buds s := by
  induction s <;> grind [dwarf, reach, buds]

theorem reach_cane : reach (cane n) = n := by
  induction n <;> simp_all [cane, reach]

theorem buds_cane : buds (cane n) = 1 := by
  induction n <;> simp_all [cane, buds]

theorem cane_inj (h : cane m = cane n) : m = n := by
  simpa [reach_cane] using congrArg reach h

theorem graft_cane : graft (cane m) (cane n) = cane (n + m) := by
  induction m with
  | zero => rfl
  | succ m ih =>
    rw [← Nat.add_assoc]
    simp [cane, graft, ih]

theorem one_bud (h : buds s = 1) : ∃ n, s = cane n := by
  induction s with
  | bud => exact ⟨0, rfl⟩
  | stem s ih =>
    obtain ⟨n, rfl⟩ := ih h
    exact ⟨n + 1, rfl⟩
  | fork a b =>
    have := buds_pos a
    have := buds_pos b
    grind [buds]

theorem one_bud_comm (h : buds s = 1) (k : buds t = 1) : graft s t = graft t s := by
  obtain ⟨m, rfl⟩ := one_bud h
  obtain ⟨n, rfl⟩ := one_bud k
  simp [graft_cane, Nat.add_comm]

theorem grows_iff : Grows s t ↔ younger s t := by
  constructor
  · intro h
    induction h <;> simp_all [younger]
  · intro h
    fun_induction younger s t <;> grind [Grows.sprout, Grows.up, Grows.out]

theorem grows_graft (s t) : Grows s (graft s t) := by
  induction s <;> constructor <;> assumption

theorem grows_self (s) : Grows s s := by
  simpa [graft_bud] using grows_graft s bud

theorem grows_clip (n s) : Grows (clip n s) s := by
  fun_induction clip n s <;> constructor <;> assumption

theorem Grows.trans (h : Grows s t) (k : Grows t u) : Grows s u := by
  induction h generalizing u with
  | sprout => constructor
  | up _ ih =>
    cases k with
    | up k => exact .up (ih k)
  | out _ _ i j =>
    cases k with
    | out k l => exact .out (i k) (j l)

theorem Grows.antisymm (h : Grows s t) (k : Grows t s) : s = t := by
  induction h <;> cases k <;> grind

theorem Grows.taller (h : Grows s t) : reach s ≤ reach t := by
  induction h <;> grind [reach]

theorem Grows.fuller (h : Grows s t) : buds s ≤ buds t := by
  induction h with
  | sprout t => exact buds_pos t
  | _ => grind [buds]

theorem grows_clipped (h : Grows s t) : Grows (clip n s) (clip n t) := by
  rw [grows_iff]
  induction h generalizing n <;> cases n <;> simp_all [clip, younger]

theorem clip_greatest (h : Grows s t) (k : reach s ≤ n) : Grows s (clip n t) := by
  rw [← clip_tall k]
  exact grows_clipped h

theorem clip_mono (h : m ≤ n) : Grows (clip m s) (clip n s) := by
  apply clip_greatest (grows_clip m s)
  rw [reach_clip]
  omega

theorem grows_on_stock (h : Grows t u) : Grows (graft s t) (graft s u) := by
  induction s with
  | bud => exact h
  | stem s ih => exact .up ih
  | fork a b i j => exact .out i j

theorem grows_to_cane (h : Grows s (cane n)) : ∃ m, s = cane m := by
  apply one_bud
  have := h.fuller
  have := buds_pos s
  grind [buds_cane]

theorem never_full_grown (s) : ∃ t, Grows s t ∧ reach s < reach t := by
  refine ⟨graft s (stem bud), grows_graft _ _, ?_⟩
  simp [reach_graft, reach]

theorem earlier_stage (h : n ≤ reach t) : ∃ s, Grows s t ∧ reach s = n := by
  refine ⟨clip n t, grows_clip n t, ?_⟩
  grind [reach_clip]

theorem BudAt.le_reach (h : BudAt s n) : n ≤ reach s := by
  induction h <;> grind [reach]

theorem top_bud (s) : BudAt s (reach s) := by
  induction s with
  | bud => constructor
  | stem s ih => exact .along ih
  | fork a b i j =>
    rw [reach, Nat.max_def]
    split
    · exact .east j
    · exact .west i

theorem budAt_graft (h : BudAt s m) (k : BudAt t n) : BudAt (graft s t) (n + m) := by
  induction h with
  | here => exact k
  | along _ ih => exact .along ih
  | west _ ih => exact .west ih
  | east _ ih => exact .east ih

theorem budAt_cane (h : BudAt (cane m) n) : n = m := by
  induction m generalizing n <;> cases h <;> grind

theorem reach_le_iff : reach s ≤ n ↔ ∀ m, BudAt s m → m ≤ n := by
  constructor
  · intro h m k
    exact Nat.le_trans k.le_reach h
  · intro h
    exact h _ (top_bud s)

theorem budAt_dwarf (h : BudAt s n) : ∃ m, m ≤ n ∧ BudAt (dwarf s) m := by
  induction h with
  | here => exact ⟨0, by omega, .here⟩
  | along _ ih => grind [dwarf]
  | west _ ih =>
    obtain ⟨m, l, k⟩ := ih
    exact ⟨m + 1, by omega, .west k⟩
  | east _ ih =>
    obtain ⟨m, l, k⟩ := ih
    exact ⟨m + 1, by omega, .east k⟩

end Shoot
