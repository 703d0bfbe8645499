/-! Booking time slots in a room: overlap, containment, calendars as predicates and deadlines. -/

@[ext] structure Slot where
  start : Nat
  len : Nat

def Slot.stop (s : Slot) : Nat := s.start + s.len
def Slot.At (s : Slot) (t : Nat) : Prop := s.start ≤ t ∧ t < s.stop
def Slot.Clash (a b : Slot) : Prop := ∃ t, a.At t ∧ b.At t
def Slot.Inside (a b : Slot) : Prop := ∀ t, a.At t → b.At t
def Slot.Precedes (a b : Slot) : Prop := a.stop ≤ b.start
def Slot.delay (s : Slot) (d : Nat) : Slot := ⟨s.start + d, s.len⟩

def Slot.span (a b : Slot) : Slot :=
  ⟨min a.start b.start, max a.stop b.stop - min a.start b.start⟩

structure Calendar where
  booked : Slot → Prop

def Calendar.Busy (c : Calendar) (t : Nat) : Prop := ∃ s, c.booked s ∧ s.At t
def Calendar.Fits (c : Calendar) (s : Slot) : Prop := ∀ t, s.At t → ¬ c.Busy t
def Calendar.Sound (c : Calendar) : Prop := ∀ a b, c.booked a → c.booked b → a.Clash b → a = b
def Calendar.EndsBy (c : Calendar) (h : Nat) : Prop := ∀ s, c.booked s → s.stop ≤ h
def Calendar.book (c : Calendar) (s : Slot) : Calendar := ⟨fun x => x = s ∨ c.booked x⟩
def Calendar.cancel (c : Calendar) (s : Slot) : Calendar := ⟨fun x => x ≠ s ∧ c.booked x⟩

def Calendar.postpone (c : Calendar) (d : Nat) : Calendar :=
  ⟨fun x => ∃ s, c.booked s ∧ x = s.delay d⟩

namespace Slot

theorem at_start (s : Slot) : s.At s.start ↔ 0 < s.len := by
  simp [At, stop]

theorem not_at_stop (s : Slot) : ¬ s.At s.stop := by
  simp [At]

theorem at_delay (s : Slot) (t d : Nat) : (s.delay d).At (t + d) ↔ s.At t := by
  grind [At, delay, stop]

theorem delay_delay (s : Slot) (d e : Nat) : (s.delay d).delay e = s.delay (d + e) := by
  simp [delay, Nat.add_assoc]

theorem delay_cancel {a b : Slot} {d : Nat} (h : a.delay d = b.delay d) : a = b := by
  simp only [delay, mk.injEq] at h
  ext <;> omega

theorem Clash.symm {a b : Slot} (h : a.Clash b) : b.Clash a := by
  obtain ⟨t, ha, hb⟩ := h
  exact ⟨t, hb, ha⟩

theorem clash_iff (a b : Slot) : a.Clash b ↔ max a.start b.start < min a.stop b.stop := by
  constructor
  · rintro ⟨t, ⟨_, _⟩, _, _⟩
    omega
  · intro h
    refine ⟨max a.start b.start, ?_⟩
    grind [At]

theorem clash_self (a : Slot) : a.Clash a ↔ 0 < a.len := by
  simp [clash_iff, stop]

theorem clash_delay (a b : Slot) (d : Nat) : (a.delay d).Clash (b.delay d) ↔ a.Clash b := by
  simp only [clash_iff, delay, stop]
  omega

theorem Precedes.no_clash {a b : Slot} (h : a.Precedes b) : ¬ a.Clash b := by
  rw [clash_iff]
  unfold Precedes at h
  omega

theorem Precedes.trans {a b c : Slot} (h : a.Precedes b) (g : b.Precedes c) : a.Precedes c := by
  grind [Precedes, stop]

theorem three_ways {a b : Slot} (ha : 0 < a.len) (hb : 0 < b.len) :
    a.Precedes b ∨ a.Clash b ∨ b.Precedes a := by
  simp only [clash_iff, Precedes, stop]
  omega

theorem delay_past (a b : Slot) : ∃ d, a.Precedes (b.delay d) := by
  exists a.stop
  simp [Precedes, delay]

theorem clash_not_transitive : ∃ a b c : Slot, a.Clash b ∧ b.Clash c ∧ ¬ a.Clash c := by
  refine ⟨⟨0, 1⟩, ⟨0, 2⟩, ⟨1, 1⟩, ?_⟩
  simp [clash_iff, stop]

theorem common_moment {a b c : Slot} (h : a.Clash b) (g : b.Clash c) (k : a.Clash c) :
    ∃ t, a.At t ∧ b.At t ∧ c.At t := by
  rw [clash_iff] at h g k
  refine ⟨max a.start (max b.start c.start), ?_⟩
  simp only [At]
  omega

theorem Inside.clash {a b c : Slot} (h : a.Inside b) (g : a.Clash c) : b.Clash c := by
  obtain ⟨t, ha, hc⟩ := g
  exact ⟨t, h t ha, hc⟩

theorem Inside.bounds {a b : Slot} (h : a.Inside b) (pos : 0 < a.len) :
    b.start ≤ a.start ∧ a.stop ≤ b.stop := by
  have first := h a.start
  have last := h (a.stop - 1)
  grind [At, stop]

theorem Inside.len_le {a b : Slot} (h : a.Inside b) : a.len ≤ b.len := by
  by_cases pos : 0 < a.len
  · have := h.bounds pos
    grind [stop]
  · omega

theorem Inside.antisymm {a b : Slot} (h : a.Inside b) (g : b.Inside a) (pos : 0 < a.len) :
    a = b := by
  have e : a.len = b.len := Nat.le_antisymm h.len_le g.len_le
  have := h.bounds pos
  have := g.bounds (by omega)
  ext <;> omega

theorem span_comm (a b : Slot) : a.span b = b.span a := by
  simp [span, Nat.min_comm, Nat.max_comm]

theorem stop_span (a b : Slot) : (a.span b).stop = max a.stop b.stop := by
  simp only [span, stop]
  omega

theorem inside_span (a b : Slot) : a.Inside (a.span b) := by
  rintro t ⟨h1, h2⟩
  rw [At, stop_span]
  simp only [span]
  omega

theorem inside_span_right (a b : Slot) : b.Inside (a.span b) := by
  rw [span_comm]
  apply inside_span

theorem span_no_gap {a b : Slot} {t : Nat} (h : a.Clash b) (g : (a.span b).At t) :
    a.At t ∨ b.At t := by
  rw [clash_iff] at h
  simp only [At, span, stop] at *
  omega

end Slot

namespace Calendar

theorem busy_book (c : Calendar) (s : Slot) (t : Nat) : (c.book s).Busy t ↔ s.At t ∨ c.Busy t := by
  simp [Busy, book]

theorem busy_of_cancel {c : Calendar} {s : Slot} {t : Nat} (h : (c.cancel s).Busy t) :
    c.Busy t := by
  obtain ⟨x, ⟨_, hx⟩, ht⟩ := h
  exact ⟨x, hx, ht⟩

theorem busy_postpone (c : Calendar) (t d : Nat) : (c.postpone d).Busy (t + d) ↔ c.Busy t := by
  constructor
  · rintro ⟨_, ⟨s, hs, rfl⟩, ht⟩
    rw [Slot.at_delay] at ht
    exact ⟨s, hs, ht⟩
  · rintro ⟨s, hs, ht⟩
    refine ⟨s.delay d, ⟨s, hs, rfl⟩, ?_⟩
    rwa [Slot.at_delay]

theorem book_comm (c : Calendar) (a b : Slot) : (c.book a).book b = (c.book b).book a := by
  simp [book, or_left_comm]

theorem cancel_book {c : Calendar} {s : Slot} (h : ¬ c.booked s) : (c.book s).cancel s = c := by
  cases c
  simp only [book, cancel, mk.injEq]
  funext x
  grind

theorem fits_iff (c : Calendar) (s : Slot) : c.Fits s ↔ ∀ x, c.booked x → ¬ s.Clash x := by
  constructor
  · rintro h x hx ⟨t, hs, ht⟩
    exact h t hs ⟨x, hx, ht⟩
  · rintro h t hs ⟨x, hx, ht⟩
    exact h x hx ⟨t, hs, ht⟩

theorem fits_book (c : Calendar) (a b : Slot) : (c.book a).Fits b ↔ ¬ b.Clash a ∧ c.Fits b := by
  simp [fits_iff, book]

theorem Fits.shorter {c : Calendar} {a b : Slot} (h : c.Fits b) (g : a.Inside b) : c.Fits a := by
  grind [Fits, Slot.Inside]

theorem Fits.cancel {c : Calendar} {a : Slot} (h : c.Fits a) (b : Slot) : (c.cancel b).Fits a := by
  intro t ht busy
  apply h t ht
  exact busy_of_cancel busy

theorem Fits.span {c : Calendar} {a b : Slot} (h : c.Fits a) (g : c.Fits b) (k : a.Clash b) :
    c.Fits (a.span b) := by
  intro t ht
  rcases Slot.span_no_gap k ht with ha | hb
  · exact h t ha
  · exact g t hb

theorem Fits.unbooked {c : Calendar} {s : Slot} (h : c.Fits s) (pos : 0 < s.len) :
    ¬ c.booked s := by
  intro hs
  apply (fits_iff c s).mp h s hs
  rwa [Slot.clash_self]

theorem Sound.book {c : Calendar} {s : Slot} (h : c.Sound) (f : c.Fits s) : (c.book s).Sound := by
  rw [fits_iff] at f
  rintro a b (rfl | ha) (rfl | hb) k
  · rfl
  · exact absurd k (f b hb)
  · exact absurd k.symm (f a ha)
  · exact h a b ha hb k

theorem Sound.cancel {c : Calendar} (h : c.Sound) (s : Slot) : (c.cancel s).Sound := by
  rintro a b ⟨_, ha⟩ ⟨_, hb⟩
  exact h a b ha hb

theorem Sound.postpone {c : Calendar} (h : c.Sound) (d : Nat) : (c.postpone d).Sound := by
  rintro _ _ ⟨a, ha, rfl⟩ ⟨b, hb, rfl⟩ k
  rw [Slot.clash_delay] at k
  rw [h a b ha hb k]

theorem Sound.frees {c : Calendar} {s : Slot} (h : c.Sound) (hs : c.booked s) :
    (c.cancel s).Fits s := by
  rw [fits_iff]
  rintro x ⟨ne, hx⟩ k
  exact ne (h x s hx hs k.symm)

theorem Sound.shorten {c : Calendar} {a b : Slot} (h : c.Sound) (hb : c.booked b)
    (g : a.Inside b) : ((c.cancel b).book a).Sound := by
  apply (h.cancel b).book
  exact (h.frees hb).shorter g

theorem EndsBy.book {c : Calendar} {h : Nat} (e : c.EndsBy h) (s : Slot) :
    (c.book s).EndsBy (max h s.stop) := by
  rintro x (rfl | hx)
  · omega
  · have := e x hx
    omega

theorem EndsBy.postpone {c : Calendar} {h : Nat} (e : c.EndsBy h) (d : Nat) :
    (c.postpone d).EndsBy (h + d) := by
  rintro _ ⟨s, hs, rfl⟩
  specialize e s hs
  grind [Slot.delay, Slot.stop]

theorem EndsBy.busy_lt {c : Calendar} {h t : Nat} (e : c.EndsBy h) (b : c.Busy t) : t < h := by
  obtain ⟨s, hs, _, lt⟩ := b
  exact Nat.lt_of_lt_of_le lt (e s hs)

theorem EndsBy.has_room {c : Calendar} {h : Nat} (e : c.EndsBy h) (n : Nat) :
    ∃ s, s.len = n ∧ c.Fits s := by
  refine ⟨⟨h, n⟩, rfl, ?_⟩
  intro t ht b
  have := e.busy_lt b
  grind [Slot.At]

theorem EndsBy.quiet_after {c : Calendar} {h : Nat} (e : c.EndsBy h) :
    ∃ N, ∀ t, N ≤ t → ¬ c.Busy t := by
  refine ⟨h, fun t ht b => ?_⟩
  have := e.busy_lt b
  omega

end Calendar
