title: Sixty optional parameters all arrive
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: book_berth
        description: Reserves a mooring for one night.
        parameters:
          type: object
          properties:
            option_1_x: {type: integer}
            option_2_x: {type: boolean}
            option_3_x: {type: string}
            option_4_x: {type: integer}
            option_5_x: {type: boolean}
            option_6_x: {type: string}
            option_7_x: {type: integer}
            option_8_x: {type: boolean}
            option_9_x: {type: string}
            option_10_x: {type: integer}
            option_11_x: {type: boolean}
            option_12_x: {type: string}
            option_13_x: {type: integer}
            option_14_x: {type: boolean}
            option_15_x: {type: string}
            option_16_x: {type: integer}
            option_17_x: {type: boolean}
            option_18_x: {type: string}
            option_19_x: {type: integer}
            option_20_x: {type: boolean}
            option_21_x: {type: string}
            option_22_x: {type: integer}
            option_23_x: {type: boolean}
            option_24_x: {type: string}
            option_25_x: {type: integer}
            option_26_x: {type: boolean}
            option_27_x: {type: string}
            option_28_x: {type: integer}
            option_29_x: {type: boolean}
            option_30_x: {type: string}
            option_31_x: {type: integer}
            option_32_x: {type: boolean}
            option_33_x: {type: string}
            option_34_x: {type: integer}
            option_35_x: {type: boolean}
            option_36_x: {type: string}
            option_37_x: {type: integer}
            option_38_x: {type: boolean}
            option_39_x: {type: string}
            option_40_x: {type: integer}
            option_41_x: {type: boolean}
            option_42_x: {type: string}
            option_43_x: {type: integer}
            option_44_x: {type: boolean}
            option_45_x: {type: string}
            option_46_x: {type: integer}
            option_47_x: {type: boolean}
            option_48_x: {type: string}
            option_49_x: {type: integer}
            option_50_x: {type: boolean}
            option_51_x: {type: string}
            option_52_x: {type: integer}
            option_53_x: {type: boolean}
            option_54_x: {type: string}
            option_55_x: {type: integer}
            option_56_x: {type: boolean}
            option_57_x: {type: string}
            option_58_x: {type: integer}
            option_59_x: {type: boolean}
            option_60_x: {type: string}
emission:
  text: Noted.
expect:
  content: Noted.
