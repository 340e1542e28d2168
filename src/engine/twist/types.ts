export type TwistName = 'six' | 'sets' | 'rocks' | 'three' | 'rows' | 'flush' | 'thrift';
